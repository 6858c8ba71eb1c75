name: one counter
duration: 2ms
params: {n: 4, hold: 1us}
machine: {cores: 4}
objects:
  counter: {class: Counter}
threads:
  worker:
    count: $n
    do:
      - repeat: forever
        do:
          - work: exp(5us)
          - sync: counter
            do:
              - work: exp($hold)
