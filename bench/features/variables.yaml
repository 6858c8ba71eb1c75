# Variables, branches, a Zipf index, a log-normal time and a measured block.
params: {size: 1}
objects: {o: {count: 1000}}
variables: {hits: 0}
threads:
  t:
    count: 4
    do:
      - repeat: 60000 * $size
        do:
          - work: lognormal(1us, 0.5)
          - measure: lookup
            do:
              - sync: o[zipf(1.1)]
                do: [{if: hits % 2 == 0, do: [set: hits = hits + 1], else: [set: hits = hits + 3]}]
