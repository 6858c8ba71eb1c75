# Why does computeIfAbsent block on a key that is present? On JDK 8 it locks the key's bin even then.
# Compare the count of `lookup`. A few keys are hot, so their bins are contended. Evenly spread keys help, and a `get`
# beforehand takes no lock at all.
# Try: --set skew=0
# Try: --set get_first=1
duration: 2ms
params: {skew: 2, get_first: 0}
machine: {cores: 8}
objects:
  bins: {class: Node, count: 1024}
threads:
  reader:
    count: 8
    do:
      - repeat: forever
        do:
          - measure: lookup
            do:
              - work: 30ns
              - if: '!$get_first'
                do:
                  - sync: bins[zipf($skew)]
                    do:
                      - work: 15ns
