about: Rollouts meet dead or tainted nodes and finalizers, and quotas have scopes. Each namespace is named for what happens
  in it.
