# English word classes that help to find unit boundaries and relations. One line is one word with its
# forms, so no lemmatiser is needed. Model-labelled: a language model wrote the lists.

classes signalling speech
  say | says | said | saying
  tell | tells | told | telling
  speak | speaks | spoke | spoken | speaking
  write | writes | wrote | written | writing
  admit | admits | admitted | admitting
  reply | replies | replied | replying
  deny | denies | denied | denying
  agree | agrees | agreed | agreeing
  ask | asks | asked | asking
  answer | answers | answered | answering
  add | adds | added | adding
  announce | announces | announced | announcing
  argue | argues | argued | arguing
  assert | asserts | asserted | asserting
  claim | claims | claimed | claiming
  comment | comments | commented | commenting
  complain | complains | complained | complaining
  conclude | concludes | concluded | concluding
  confirm | confirms | confirmed | confirming
  declare | declares | declared | declaring
  demand | demands | demanded | demanding
  describe | describes | described | describing
  explain | explains | explained | explaining
  insist | insists | insisted | insisting
  mention | mentions | mentioned | mentioning
  note | notes | noted | noting
  promise | promises | promised | promising
  propose | proposes | proposed | proposing
  recommend | recommends | recommended | recommending
  remark | remarks | remarked | remarking
  report | reports | reported | reporting
  respond | responds | responded | responding
  reveal | reveals | revealed | revealing
  shout | shouts | shouted | shouting
  state | states | stated | stating
  suggest | suggests | suggested | suggesting
  urge | urges | urged | urging
  warn | warns | warned | warning
  whisper | whispers | whispered | whispering
  acknowledge | acknowledges | acknowledged | acknowledging
  indicate | indicates | indicated | indicating
  show | shows | showed | shown | showing

classes signalling thought
  think | thinks | thought | thinking
  know | knows | knew | known | knowing
  feel | feels | felt | feeling
  find | finds | found | finding
  see | sees | saw | seen | seeing
  hear | hears | heard | hearing
  understand | understands | understood | understanding
  forget | forgets | forgot | forgotten | forgetting
  mean | means | meant
  guess | guesses | guessed | guessing
  wish | wishes | wished | wishing
  worry | worries | worried | worrying
  believe | believes | believed | believing
  assume | assumes | assumed | assuming
  consider | considers | considered | considering
  decide | decides | decided | deciding
  discover | discovers | discovered | discovering
  doubt | doubts | doubted | doubting
  estimate | estimates | estimated | estimating
  expect | expects | expected | expecting
  fear | fears | feared | fearing
  figure | figures | figured | figuring
  hope | hopes | hoped | hoping
  imagine | imagines | imagined | imagining
  learn | learns | learned | learning
  notice | notices | noticed | noticing
  realize | realizes | realized | realizing | realise | realises | realised | realising
  recall | recalls | recalled | recalling
  reckon | reckons | reckoned | reckoning
  remember | remembers | remembered | remembering
  suppose | supposes | supposed | supposing
  suspect | suspects | suspected | suspecting
  wonder | wonders | wondered | wondering

classes signalling evaluative
  good | better | best
  bad | worse | worst
  great | greatest
  nice | nicer | nicest
  fine
  wonderful
  excellent
  amazing
  awesome
  fantastic
  brilliant
  beautiful
  lovely
  perfect
  cool
  fun
  funny
  interesting | interestingly
  important | importantly
  remarkable | remarkably
  surprising | surprisingly
  impressive
  useful
  useless
  helpful
  terrible
  awful
  horrible
  sad | sadly
  weird
  strange
  odd
  crazy
  silly
  stupid
  ridiculous
  wrong
  unfair
  fair
  disappointing
  annoying
  boring
  fortunate | fortunately
  unfortunate | unfortunately
  lucky | luckily
  worth | worthwhile
  love | loves | loved
  hate | hates | hated
  shame
  pity

classes signalling modal
  can | cannot | ca
  could
  may
  might
  must
  shall
  should
  will | 'll | wo
  would | 'd
  ought

classes signalling auxiliary
  be | am | is | are | was | were | been | being | 'm | 're
  have | has | had | having | 've
  do | does | did

classes signalling time_word
  today
  yesterday
  tomorrow
  tonight
  now
  then
  ago
  later
  earlier
  soon
  recently
  previously
  formerly
  currently
  already
  eventually
  finally
  initially
  originally
  meanwhile
  afterwards | afterward
  suddenly
  immediately
  always
  never
  often
  sometimes
  usually
  moment | moments
  minute | minutes
  hour | hours
  day | days
  week | weeks
  weekend | weekends
  month | months
  year | years
  decade | decades
  century | centuries
  morning | mornings
  afternoon
  evening | evenings
  night | nights
  monday
  tuesday
  wednesday
  thursday
  friday
  saturday
  sunday
  january
  february
  march
  april
  june
  july
  august
  september
  october
  november
  december
  spring
  summer
  autumn
  winter

classes signalling anaphor
  he | him | his | himself
  she | her | hers | herself
  it | its | itself
  they | them | their | theirs | themselves
  this | these
  that | those
  such
  former
  latter
  same
  both
  there

classes signalling relative_word
  who | whom
  whose
  which
  where
  when
  why
  whereby
  wherein
  whoever
  whichever
  whatever
