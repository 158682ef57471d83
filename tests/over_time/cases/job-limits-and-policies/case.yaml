about: Most of these Jobs lose pods to an urgent one. Each is named for the rule that decides what follows.
