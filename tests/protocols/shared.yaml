# The shared mode of the AQS: readers beside a writer, and permits.
params: {threads: 2, fair: false}
objects:
  table: {lock: ReentrantReadWriteLock, fair: $fair}
  permits: {lock: Semaphore, permits: 0, fair: $fair}
threads:
  reader:
    count: $threads - 1
    do: [read: table, acquire: permits]
  writer:
    do:
      - write: table
      - repeat: $threads - 1
        do: [release: permits]
