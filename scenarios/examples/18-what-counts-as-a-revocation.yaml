# A bulk rebias needs no second thread, and favours none.
# The owner revokes 20 of its own biases by hashing. The class's count takes them all, so its epoch goes up. The word
# of the spare object does not change, but is now out of date, and goes to whoever locks it next.
jvm: {version: 11}
objects:
  keys: {class: Key, count: 20}
  spare: {class: Key}
threads:
  owner:
    do:
      - sync: spare
      - for: i in 0..19
        do:
          - sync: keys[i]
          - hash: keys[i]
      - print: spare
        label: out of date
        expect: {state: biased, biased_to: owner, epoch: 0}
  bystander:
    do:
      - join: owner
      - sync: spare
      - print: spare
        label: taken without a revocation
        expect: {state: biased, biased_to: bystander, epoch: 1}
