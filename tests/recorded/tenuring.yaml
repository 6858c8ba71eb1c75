# An object ages until it reaches the threshold. The next collection promotes it, and its age stays.
jvm:
  flags: -XX:MaxTenuringThreshold=3
objects:
  o: {class: Item}
  hashed: {class: Item}
threads:
  main:
    do:
      - hash: hashed
      - gc: young
      - print: o
        label: after-1
      - gc: young
      - print: o
        label: after-2
      - gc: young
      - print: o
        label: after-3
      - gc: young
      - print: o
        label: after-4
      - gc: young
      - print: o
        label: after-5
      - print: hashed
        label: hashed
