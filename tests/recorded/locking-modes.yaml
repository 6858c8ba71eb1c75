# Each cause of inflation, for the flags that choose how an uncontended lock is taken.
objects:
  once: {class: Item}
  twice: {class: Item}
  outer: {class: Item}
  inner: {class: Item}
  hashed: {class: Item}
  notified: {class: Item}
  waited: {class: Item}
  shared: {class: Item}
  many: {class: Item, count: 9}
threads:
  main:
    do:
      - print: once
        label: fresh
      - sync: once
        do:
          - print: once
            label: held
      - print: once
        label: released
      - sync: twice
        do:
          - sync: twice
            do:
              - print: twice
                label: re-entered
      - print: twice
        label: re-entered-released
      - sync: outer
        do:
          - sync: inner
            do:
              - sync: outer
                do:
                  - print: outer
                    label: re-entered-below
                  - print: inner
                    label: above
      - sync: hashed
        do:
          - hash: hashed
          - print: hashed
            label: hashed-inside
      - print: hashed
        label: hashed-released
      - sync: notified
        do:
          - notify: notified
          - print: notified
            label: notified
      - sync: waited
        do:
          - wait: waited
            timeout: 1ms
          - print: waited
            label: waited
      - sync: many[0]
        do:
          - sync: many[1]
            do:
              - sync: many[2]
                do:
                  - sync: many[3]
                    do:
                      - sync: many[4]
                        do:
                          - sync: many[5]
                            do:
                              - sync: many[6]
                                do:
                                  - sync: many[7]
                                    do:
                                      - sync: many[8]
                                        do:
                                          - print: many[0]
                                            label: oldest-of-9
                                          - print: many[8]
                                            label: newest-of-9
      - sync: shared
        do:
          - sleep_until: 200ms
          - print: shared
            label: contended
      - sleep_until: 300ms
      - print: shared
        label: contended-released
      - gc: full
      - print: shared
        label: after-gc
  other:
    do:
      - sleep_until: 100ms
      - sync: shared
        do:
          - print: shared
            label: handed-over
