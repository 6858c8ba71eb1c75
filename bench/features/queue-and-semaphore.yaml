params: {size: 1}
objects: {jobs: {queue: 16}, permits: {lock: Semaphore, permits: 1}}
threads:
  producer: {count: 2, do: [{repeat: 40000 * $size, do: [work: exp(2us), put: jobs]}]}
  consumer: {count: 2, do: [{repeat: 40000 * $size, do: [take: jobs, {lock: permits, do: [work: exp(500ns)]}]}]}
