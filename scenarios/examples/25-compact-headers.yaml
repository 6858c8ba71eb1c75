# With compact headers, an inflated word keeps its fields and gains a hash.
# The word holds the class, so it has no room for a monitor's address. The monitor is found in a table, by that hash.
jvm: {version: 25, flags: -XX:+UseCompactObjectHeaders}
objects:
  mailbox: {class: Mailbox}
threads:
  main:
    do:
      - sync: mailbox
        do:
          - print: mailbox
            label: locked
            expect: {state: lightweight, hashed: false}
          - wait: mailbox
            timeout: 1ms
          - print: mailbox
            label: inflated
            expect: {state: heavyweight, hashed: true}
