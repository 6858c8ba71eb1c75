duration: 240ms
warmup: 40ms
params: {pairs: 2, capacity: 16, work: 2us}
objects: {items: {queue: $capacity}}
threads:
  producer:
    count: $pairs
    do: [{repeat: forever, do: [work: $work, put: items]}]
  consumer:
    count: $pairs
    do: [{repeat: forever, do: [take: items, work: $work]}]
