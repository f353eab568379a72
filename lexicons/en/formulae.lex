# English discourse formulae: fixed, short reactions to the other speaker's words that can stand alone.
# Model-labelled: a language model wrote the entries, labels and examples, and there is no gold to
# score them on. Each formula stands once, under its commonest function.

formulae signalling agreement
  why not                                 "— Shall we walk? — {{Why not}}?"
  all right | alright
  okay | ok
  very well
  fair enough
  fine by me
  sounds good                             "— Lunch at one? — {{Sounds good}}."
  sure thing
  by all means
  with pleasure
  gladly
  it's a deal
  agreed
  you're on
  count me in
  will do
  as you wish                             "— Put it on the shelf. — {{As you wish}}."
  if you like
  if you insist
  if you say so
  so be it
  be my guest
  suits me
  i don't see why not
  i couldn't agree more
  hear hear
  you're right | you are right
  good idea
  same here
  me too
  right you are

formulae signalling confirmation
  of course                               "— Are you coming? — {{Of course}}!"
  you bet
  absolutely
  certainly
  definitely
  exactly
  precisely
  indeed
  yes indeed
  naturally
  that's right | that is right            "— So it was Tom? — {{That's right}}!"
  that's it
  that's true
  quite so
  quite right
  just so
  no doubt
  without a doubt
  for sure
  sure
  you can say that again                  "— It is freezing. — {{You can say that again}}!"
  tell me about it
  you said it
  i'll say
  and how
  i should think so
  i'm afraid so
  i think so
  so it seems
  oh yes
  oh yeah
  true enough
  i told you so

formulae signalling disagreement
  not at all                              "— Are you cross? — {{Not at all}}!"
  not in the least
  not a bit
  not really
  not quite
  not exactly
  of course not
  certainly not
  on the contrary                         "— Was it dull? — {{On the contrary}}!"
  far from it
  by no means
  nothing of the kind | nothing of the sort
  nonsense
  rubbish
  as if
  you wish
  fat chance                              "— He will pay you back. — {{Fat chance}}!"
  i don't think so
  i beg to differ
  that's not true
  that's not the point
  no such thing
  speak for yourself
  says who
  hardly
  not that i know of

formulae signalling refusal
  no way                                  "— Lend me your car. — {{No way}}!"
  not a chance
  no chance
  not on your life
  over my dead body
  out of the question
  forget it
  nothing doing
  no thanks | no thank you                "— More cake? — {{No thanks}}!"
  i'd rather not
  i'm afraid not
  count me out
  no can do
  absolutely not
  not for the world
  never in a million years
  dream on
  in your dreams
  some other time
  i'll pass
  not now
  god forbid | heaven forbid

formulae signalling prohibition
  don't you dare                          "— I will tell her myself. — {{Don't you dare}}!"
  don't even think about it
  stop it | stop that
  cut it out
  knock it off
  that's enough
  enough of that
  don't start                             "— And another thing about your mother. — {{Don't start}}!"
  drop it
  leave it
  shut up
  be quiet
  hold your tongue
  not another word
  give it a rest
  don't go there
  leave me alone
  don't ask
  that will do | that'll do

formulae signalling surprise
  you don't say                           "— She has got married. — {{You don't say}}!"
  no kidding
  you're kidding | you're kidding me
  you're joking
  you must be joking
  well i never
  oh my god
  my god
  oh my
  good heavens                            "— The barn is on fire. — {{Good heavens}}!"
  good lord
  good grief
  my goodness | oh my goodness
  goodness me
  dear me
  wow
  what on earth
  who would have thought                  "— He won the race. — {{Who would have thought}}!"
  fancy that
  imagine that
  how about that
  what do you know
  i don't believe it | i can't believe it
  of all things
  get out of here

formulae signalling doubt
  is that so                              "— He says he was at home. — {{Is that so}}?"
  really
  oh really
  are you sure
  are you serious
  seriously
  i doubt it
  i wonder
  we'll see                               "— It will be ready by Friday. — {{We'll see}}."
  you think so | do you think so
  who knows
  you never know
  could be
  maybe so
  yeah right
  a likely story
  i wouldn't bet on it
  don't be so sure
  so they say
  since when
  that remains to be seen

formulae signalling indifference
  so what                                 "— The neighbours are talking. — {{So what}}?"
  who cares
  whatever
  what of it
  big deal
  i don't care
  i couldn't care less
  suit yourself                           "— I am staying at home. — {{Suit yourself}}."
  have it your way
  it's up to you | up to you
  it's all the same to me
  what does it matter
  what's the difference
  makes no difference
  not my problem
  search me
  beats me
  no idea
  how should i know
  oh well
  what's the use

formulae signalling understanding
  i see                                   "— It only runs on weekdays. — {{I see}}."
  oh i see
  got it
  gotcha
  i get it
  understood
  aha
  that explains it                        "— She is his sister. — {{That explains it}}."
  that makes sense | makes sense
  no wonder
  point taken
  i know
  i know what you mean
  i thought so
  i thought as much
  that figures
  so that's it
  i hear you
  there you go

formulae signalling question
  how come                                "— I have to leave. — {{How come}}?"
  what for
  why so
  how so
  why is that | why's that
  what do you mean
  meaning what
  like what
  such as
  come again                              "— The gnu is loose. — {{Come again}}?"
  say what
  i beg your pardon
  pardon me
  what's that
  what's the matter
  what's wrong
  what's up
  what about it
  how do you know
  what makes you say that
  what's your point
  in what way

formulae signalling prompting
  go on                                   "— I have something to tell you. — {{Go on}}!"
  go ahead
  out with it
  spit it out
  fire away
  do tell
  i'm listening
  i'm all ears
  and then                                "— Then the door opened. — {{And then}}?"
  then what
  now what
  what next
  carry on
  keep going
  let's hear it
  get to the point
  get on with it
  try me
  go for it

formulae signalling reassurance
  never mind                              "— I broke a cup. — {{Never mind}}."
  no problem
  no worries
  don't worry
  not to worry
  no harm done
  that's all right | it's all right | that's alright
  it's okay | that's okay
  it doesn't matter
  no big deal
  don't mention it                        "— Thank you for the lift. — {{Don't mention it}}."
  you're welcome
  my pleasure
  any time | anytime
  think nothing of it
  it's nothing
  take it easy
  calm down
  there there
  cheer up
  take your time
  trust me
  it happens

formulae signalling indignation
  how dare you                            "— I read your diary. — {{How dare you}}!"
  how could you
  what the hell
  for heaven's sake
  for god's sake
  for goodness sake
  for crying out loud
  come on | oh come on
  come off it
  give me a break                         "— You owe me for the petrol too. — {{Give me a break}}!"
  do you mind
  shame on you
  the nerve
  that does it
  are you out of your mind
  are you crazy
  mind your own business
  none of your business
  look who's talking
  don't be silly
  don't be ridiculous
  what's it to you
  not again

formulae signalling evaluation
  thank god                               "— The fever has gone. — {{Thank God}}!"
  thank goodness
  what a relief
  so much the better
  good for you
  well done
  not bad
  very good
  that's great
  how nice
  what a pity                             "— I cannot come. — {{What a pity}}!"
  what a shame
  too bad | that's too bad
  oh dear
  oh no
  bad luck
  tough luck
  how awful
  serves you right | serves him right
  about time
  just as well
  that's more like it
  good riddance
  good point

formulae signalling hesitation
  sort of                                 "— Did you like it? — {{Sort of}}."
  kind of
  more or less
  yes and no
  in a way
  i guess | i guess so
  i suppose | i suppose so
  it depends | that depends               "— How long will it take? — {{It depends}}."
  hard to say
  let me see | let's see
  let me think
  i don't know | i dunno
  i'm not sure
  good question
  hang on
  hold on
  wait a minute
  just a moment
  how shall i put it
  hmm
