# German discourse formulae: fixed, short reactions to the other speaker's words that can stand alone.
# Model-labelled: a language model wrote the entries, labels and examples, and there is no gold to
# score them on. Each formula stands once, under its commonest function.
# Older spellings and the language of the 18th- and 19th-century stage are included.

formulae signalling agreement
  na klar                                 "— Kommst du mit? — {{Na klar}}."
  na gut
  na schön
  also gut
  nun gut
  schon recht
  von mir aus                             "— Gehen wir zu Fuß? — {{Von mir aus}}."
  meinetwegen | meinethalben
  einverstanden
  abgemacht
  in ordnung
  geht klar
  geht in ordnung
  wird gemacht
  mit vergnügen                           "— Hilfst du mir? — {{Mit Vergnügen}}."
  aber gern | aber gerne
  sehr gern | sehr gerne
  von herzen gern
  warum nicht
  warum denn nicht
  warum auch nicht
  sehr wohl
  zu befehl
  wie sie wünschen
  wie sie befehlen
  wie du willst | wie sie wollen
  wie du meinst | wie sie meinen
  wenn es sein muss | wenn es sein muß | wenn's sein muss | wenn's sein muß  "— Du musst dich entschuldigen. — {{Wenn es sein muss}}."
  so sei es
  es sei
  sei's drum | sei es drum
  topp
  recht so
  ganz meine meinung
  du hast recht | sie haben recht
  da hast du recht | da haben sie recht
  das meine ich auch | das mein ich auch
  in gottes namen
  mir soll's recht sein | mir soll es recht sein
  nichts dagegen
  okay

formulae signalling confirmation
  und ob                                  "— Bist du müde? — {{Und ob}}!"
  und wie
  allerdings
  freilich
  ja freilich
  na freilich
  nun freilich
  ei freilich
  jawohl
  gewiss | gewiß
  ganz gewiss | ganz gewiß
  o gewiss | o gewiß
  aber natürlich                          "— Darf ich herein? — {{Aber natürlich}}!"
  natürlich
  selbstverständlich
  versteht sich | das versteht sich
  aber sicher
  aber ja
  o ja | oh ja
  ja doch
  doch doch
  genau
  ganz genau
  ganz recht
  stimmt | das stimmt
  so ist es | so ist's | so ists          "— Dann war alles umsonst? — {{So ist es}}!"
  du sagst es | sie sagen es
  eben
  eben drum | eben darum
  das ist es ja | das ist es ja eben
  in der tat
  ohne zweifel
  ohne frage
  auf jeden fall
  das will ich meinen
  das kannst du laut sagen                "— Das war knapp. — {{Das kannst du laut sagen}}!"
  wohl wahr
  das ist wahr | es ist wahr | is wahr
  meiner seel | meiner seele
  meiner treu
  auf ehre
  was denn sonst
  na also
  sag ich doch | sag ich ja

formulae signalling disagreement
  von wegen                               "— Er ist doch fleißig. — {{Von wegen}}!"
  ach was
  ach wo
  ach woher
  i wo
  woher denn
  keineswegs
  keinesfalls
  durchaus nicht
  ganz und gar nicht
  nicht im geringsten                     "— Bist du mir böse? — {{Nicht im Geringsten}}!"
  nicht im mindesten
  im gegenteil | ganz im gegenteil
  mitnichten
  aber nein
  o nein | oh nein
  ah nein
  ach nein
  nein doch
  gewiss nicht | gewiß nicht
  keine spur
  keine rede
  keine idee
  so ein unsinn                           "— Du bist verliebt. — {{So ein Unsinn}}!"
  unsinn
  quatsch
  dummes zeug
  papperlapapp
  possen
  weit gefehlt
  schön wär's | schön wärs
  das stimmt nicht
  das ist nicht wahr
  wo denkst du hin | wo denken sie hin
  das wäre ja gelacht
  das nicht
  nicht dass ich wüsste | nicht daß ich wüßte
  denkste
  eben nicht

formulae signalling refusal
  kommt nicht in frage | kommt nicht infrage | kommt gar nicht in frage  "— Leihst du mir das Auto? — {{Kommt nicht in Frage}}!"
  auf keinen fall
  auf gar keinen fall
  unter keinen umständen
  um keinen preis
  nie im leben
  nie und nimmer
  nimmermehr
  ausgeschlossen
  ich denke nicht daran | ich denk nicht dran | ich denke gar nicht daran  "— Entschuldige dich bei ihm. — {{Ich denke nicht daran}}!"
  fällt mir nicht ein | fällt mir gar nicht ein
  ohne mich
  lieber nicht
  besser nicht
  nein danke
  nichts da
  daraus wird nichts
  vergiss es | vergiß es
  das fehlte noch | das fehlte gerade noch  "— Wir könnten bei dir feiern. — {{Das fehlte noch}}!"
  gott bewahre
  gott behüte
  behüte
  bewahre
  beileibe nicht
  um nichts in der welt
  das könnte dir so passen
  warum nicht gar
  ein andermal

formulae signalling prohibition
  bloß nicht                              "— Ich sage es ihm jetzt. — {{Bloß nicht}}!"
  nur das nicht
  ja nicht
  nicht doch
  untersteh dich | unterstehen sie sich
  wehe
  lass das | laß das | lassen sie das
  hör auf | hören sie auf
  schluss damit | schluß damit            "— Und dann hat er noch gelogen. — {{Schluss damit}}!"
  schluss jetzt
  genug davon
  genug
  es reicht | jetzt reicht's
  kein wort mehr
  nichts mehr davon
  sei still | seien sie still
  halt den mund
  still doch
  lassen wir das
  frag nicht | fragen sie nicht
  lass mich in ruhe | laß mich in ruh | laß mich in ruhe
  pst | bst

formulae signalling surprise
  was du nicht sagst | was sie nicht sagen  "— Sie hat geheiratet. — {{Was du nicht sagst}}!"
  na so was | na sowas
  nein so was
  sag bloß
  nanu
  sieh an | sieh mal an | sieh einer an
  sieh da
  nicht möglich                           "— Er hat im Lotto gewonnen. — {{Nicht möglich}}!"
  ist das möglich | ist es möglich | ist's möglich
  das gibt's doch nicht | das gibt es doch nicht
  nicht zu fassen
  nicht zu glauben
  unglaublich
  du meine güte | meine güte
  ach du liebe zeit | du liebe zeit
  du lieber himmel
  um gottes willen                        "— Das Haus brennt. — {{Um Gottes willen}}!"
  um himmels willen
  mein gott
  o gott | oh gott
  ach gott
  großer gott
  donnerwetter
  potztausend | potz tausend
  alle wetter
  was höre ich | was hör ich
  wer hätte das gedacht
  ei ei
  wahrhaftig
  ist nicht wahr

formulae signalling doubt
  wer's glaubt | wer es glaubt            "— Morgen ist er pünktlich. — {{Wer's glaubt}}."
  wer weiß
  wohl kaum
  schwerlich
  im ernst
  wirklich
  ist das wahr
  ist das dein ernst | ist das ihr ernst
  meinst du | meinen sie
  glaubst du | glauben sie
  findest du | finden sie
  na ich weiß nicht                       "— Das geht sicher gut. — {{Na ich weiß nicht}}."
  bist du sicher | sind sie sicher
  kann sein
  mag sein
  schon möglich
  das fragt sich
  wer sagt das | wer sagt denn das
  das wollen wir sehen
  wir werden sehen
  abwarten
  so so | soso
  das sagst du so
  ich will nicht hoffen

formulae signalling indifference
  na und                                  "— Die Nachbarn reden schon. — {{Na und}}?"
  und wenn schon | wenn schon | wennschon
  na wenn schon
  was soll's | was solls
  egal
  ganz egal
  mir egal | ist mir egal | das ist mir egal
  einerlei
  gleichviel
  was geht mich das an                    "— Er ist beleidigt. — {{Was geht mich das an}}."
  was kümmert's mich | was kümmert mich das
  was liegt daran | was liegt denn daran
  was tut's | was tuts | was tut das
  was ist denn dabei | was ist schon dabei
  wie auch immer
  was weiß ich
  keine ahnung
  mir doch gleich
  soll er doch
  auch gut
  immerhin

formulae signalling understanding
  ach so                                  "— Der Zug fährt nur werktags. — {{Ach so}}."
  ah so
  aha
  ach ja
  ah ja
  verstehe | ich verstehe
  ich verstehe schon
  alles klar
  schon klar
  ach deshalb                             "— Sie ist seine Schwester. — {{Ach deshalb}}."
  darum also
  daher also
  so ist das also
  das ist etwas anderes | das ist was anderes | das ist was andres
  ich weiß schon
  kein wunder
  das dachte ich mir | dacht ich's doch
  da haben wir's | da haben wir es
  verstanden

formulae signalling question
  wieso denn                              "— Du musst fort. — {{Wieso denn}}?"
  wieso
  warum denn
  warum das
  wozu denn
  wie das
  wie bitte
  wie denn
  was denn
  wer denn
  wo denn
  wie meinst du das | wie meinen sie das  "— Du bist wie dein Vater. — {{Wie meinst du das}}?"
  was soll das heißen
  was heißt das
  was willst du damit sagen | was wollen sie damit sagen
  wie kommst du darauf | wie kommen sie darauf
  inwiefern
  was ist denn
  was gibt's | was gibts | was gibt es
  was ist los
  seit wann
  wie beliebt
  woher weißt du das | woher wissen sie das

formulae signalling prompting
  schieß los                              "— Ich muss dir etwas sagen. — {{Schieß los}}!"
  nur zu
  nur weiter
  und weiter
  und dann
  und jetzt
  und nun
  heraus damit | raus damit
  heraus mit der sprache
  lass hören | laß hören | lassen sie hören  "— Ich habe eine Idee. — {{Lass hören}}!"
  sag schon
  ich höre
  ich bin ganz ohr
  zur sache
  na los
  mach schon
  nun denn
  wohlan
  zum beispiel
  wird's bald

formulae signalling reassurance
  macht nichts | das macht nichts         "— Ich habe die Tasse zerbrochen. — {{Macht nichts}}."
  tut nichts | das tut nichts
  schon gut
  halb so schlimm
  halb so wild
  keine sorge
  keine angst
  kein problem
  keine ursache                           "— Danke für die Hilfe. — {{Keine Ursache}}."
  gern geschehen
  nichts zu danken
  nicht der rede wert
  bitte sehr
  bitte schön | bitt schön
  das wird schon
  nur mut
  kopf hoch
  nur ruhig
  immer mit der ruhe
  sei unbesorgt | seien sie unbesorgt
  sorgen sie nicht
  lass gut sein | laß gut sein | lassen sie es gut sein
  verlass dich drauf | verlaß dich drauf | verlassen sie sich darauf

formulae signalling indignation
  was fällt dir ein | was fällt ihnen ein | was fällt dir denn ein  "— Ich habe deinen Brief gelesen. — {{Was fällt dir ein}}?"
  was soll das
  na hör mal | hör mal | na hören sie mal
  erlauben sie | erlauben sie mal
  ich muss doch bitten | ich muß doch bitten | ich muss doch sehr bitten
  ich bitte dich | ich bitt dich | ich bitt' dich | ich bitte sie
  unerhört
  das ist die höhe | das ist doch die höhe  "— Er will auch noch Geld. — {{Das ist die Höhe}}!"
  so eine frechheit
  das geht zu weit
  auch das noch
  zum teufel
  zum henker
  pfui
  pfui teufel
  schäm dich | schämen sie sich
  wie kannst du nur
  bist du verrückt | sind sie verrückt
  herrgott
  jetzt hört sich alles auf
  was geht dich das an | was geht sie das an

formulae signalling evaluation
  gott sei dank                           "— Das Fieber ist weg. — {{Gott sei Dank}}!"
  gottlob
  zum glück
  ein glück
  umso besser | um so besser
  desto besser
  umso schlimmer | um so schlimmer
  desto schlimmer
  sehr gut
  sehr schön
  nicht schlecht
  nicht übel
  wie schade                              "— Ich kann nicht kommen. — {{Wie schade}}!"
  schade
  leider
  leider gottes
  o weh | oh weh
  o je | oje | o jeh | oh je
  so ein pech
  alle achtung
  bravo
  vortrefflich
  das lässt sich hören | das läßt sich hören
  das ist schön
  geschieht ihm recht
  na endlich
  das kann ja heiter werden

formulae signalling hesitation
  na ja | naja                            "— Hat es dir gefallen? — {{Na ja}}."
  nun ja
  je nun
  tja
  hm
  wie man's nimmt | wie man es nimmt
  kommt darauf an | kommt drauf an | das kommt darauf an  "— Bleibst du lange? — {{Kommt darauf an}}."
  je nachdem
  schwer zu sagen
  wie soll ich sagen
  mal sehen
  moment mal
  warte mal
  ich weiß nicht | weiß nicht
  ich weiß nicht recht
  mehr oder weniger
  es geht
  gute frage
