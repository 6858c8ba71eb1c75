# Many objects, locked at random, and collected.
params: {size: 1}
objects: {o: {count: 100000 * $size}}
threads:
  t:
    count: 4
    do:
      - repeat: 50000 * $size
        do: [work: exp(1us), sync: 'o[random]']
      - gc: young
