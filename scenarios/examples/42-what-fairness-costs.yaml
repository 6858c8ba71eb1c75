# What does a fair lock cost? A wake-up for every acquisition.
# Compare the rates. The fair lock is mostly held by nobody: it stands free while the next in line is woken. The unfair
# one lets the running thread take it again at once.
# Try: --set fair=false
params: {fair: true}
jvm: {version: 17}
machine: {cores: 8}
objects:
  gate: {lock: ReentrantLock, fair: $fair}
variables: {count: 0}
threads:
  worker:
    count: 8
    do:
      - repeat: 5000
        do:
          - lock: gate
            do:
              - set: count++
  main:
    do:
      - join: worker
      - assert: count == 40_000
