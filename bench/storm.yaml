# The model's side of jvm/Storm.java. The two timed passes differ only by the revocations.
objects:
  items: {count: 1000}
routines:
  lock_each:
    - for: i in 0..999
      do:
        - sync: items[i]
          do:
            - work: 20us
threads:
  owner:
    do:
      - call: lock_each
      - sleep: 1s
  revoker:
    do:
      - sleep: 30ms
      - measure: storm
        do:
          - call: lock_each
      - measure: calm
        do:
          - call: lock_each
