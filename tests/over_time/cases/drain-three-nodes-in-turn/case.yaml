about: kubectl goes on from the first node after an error that it does not retry, waits for ever on the second, and never
  gets to the third.
drain: [first, second, third]
nodesOf: [ordered, job]
