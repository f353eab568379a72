# Model-labelled: a language model wrote these lists.

modals signalling possibility
  can | could | may | might

modals signalling will
  will | 'll | would | 'd | shall

modals signalling need
  must | should | need

# The subject does something for the other.
verbs signalling giving
  lend | send | bring | give | show | help | drive | fix | check | carry | cover | print | fetch | save | pay | cook

# The subject gets something from the other.
verbs signalling getting
  borrow | have | use | keep | take | get | see | stay | try | like | want
