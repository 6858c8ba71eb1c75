# What a full collection does to each kind of word once it has an age, and that a later young collection leaves it alone.
objects:
  blank: {class: Item}
  used: {class: Item}
  hashed: {class: Item}
  revoked: {class: Item}
  idle: {class: Item}
  held: {class: Item}
  inflated: {class: Item}
threads:
  main:
    do:
      - gc: young
      - sync: used
      - hash: hashed
      - sync: revoked
        do:
          - notify: revoked
      - sync: idle
        do:
          - wait: idle
            timeout: 1ms
      - sync: held
        do:
          - sync: inflated
            do:
              - wait: inflated
                timeout: 1ms
              - gc: full
              - print: held
                label: held-inside
              - print: inflated
                label: inflated-inside
      - print: blank
        label: blank-once
      - print: used
        label: used-once
      - print: hashed
        label: hashed-once
      - print: revoked
        label: revoked-once
      - print: idle
        label: idle-once
      - print: held
        label: held-once
      - print: inflated
        label: inflated-once
      - gc: young
      - print: blank
        label: blank-then-young
      - print: used
        label: used-then-young
      - print: hashed
        label: hashed-then-young
      - print: revoked
        label: revoked-then-young
      - print: idle
        label: idle-then-young
      - print: held
        label: held-then-young
      - print: inflated
        label: inflated-then-young
