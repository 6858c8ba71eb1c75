# A notification is never lost, whether waiters time out or not.
params: {threads: 2}
objects: {o: {}}
variables: {go: 0}
threads:
  waiter:
    count: $threads - 1
    do:
      - sync: o
        do:
          - if: id == 0
            do: [{wait: o, timeout: 1us}]
          - while: '!go'
            do: [wait: o]
  notifier:
    do:
      - sync: o
        do: [set: go = 1, notify_all: o]
