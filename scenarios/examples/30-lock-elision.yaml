# A StringBuffer that never leaves its method: each append is synchronized, but no other thread can see the object.
# Once the loop is hot, C2 removes all three locks. The first 40,000 iterations still take theirs.
# Compare with -XX:-DoEscapeAnalysis, and with 31-escaping-lock.yaml.
jvm: {version: 17}
threads:
  main:
    do:
      - repeat: 50_000
        do:
          - new: buffer
            class: StringBuffer
          - sync: buffer
            do:
              - work: 20ns
          - work: 15ns
          - sync: buffer
            do:
              - work: 20ns
          - work: 15ns
          - sync: buffer
            do:
              - work: 20ns
