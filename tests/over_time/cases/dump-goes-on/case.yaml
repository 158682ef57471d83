about: Rollouts of each kind are caught midway, without ControllerRevisions, and are then taken back, scaled or let go
  on. Each namespace is named for what happens in it.
