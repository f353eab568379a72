# German word classes that help to find unit boundaries and relations. One line is one word with its
# forms, so no lemmatiser is needed. Model-labelled: a language model wrote the lists.

classes signalling speech
  sagen | sage | sagst | sagt | sagte | sagten | gesagt
  fragen | frage | fragst | fragt | fragte | fragten | gefragt
  erklären | erkläre | erklärst | erklärt | erklärte | erklärten
  betonen | betone | betonst | betont | betonte | betonten
  erzählen | erzähle | erzählst | erzählt | erzählte | erzählten
  meint | meinst | meinte | meinten | gemeint
  klagen | klage | klagst | klagt | klagte | klagten | geklagt
  warnen | warne | warnst | warnt | warnte | warnten | gewarnt
  erwähnen | erwähne | erwähnst | erwähnt | erwähnte | erwähnten
  bestätigen | bestätige | bestätigst | bestätigt | bestätigte | bestätigten
  bemerken | bemerke | bemerkst | bemerkt | bemerkte | bemerkten
  ergänzen | ergänze | ergänzt | ergänzte | ergänzten
  erläutern | erläutere | erläuterst | erläutert | erläuterte | erläuterten
  fordern | fordere | forderst | fordert | forderte | forderten | gefordert
  äußern | äußert | äußerte | äußerten | geäußert
  versichern | versichere | versicherst | versichert | versicherte | versicherten
  erwidern | erwidere | erwiderst | erwidert | erwiderte | erwiderten
  antworten | antworte | antwortest | antwortet | antwortete | antworteten | geantwortet
  berichten | berichte | berichtest | berichtet | berichtete | berichteten
  behaupten | behaupte | behauptest | behauptet | behauptete | behaupteten
  verkünden | verkünde | verkündest | verkündet | verkündete | verkündeten
  melden | melde | meldest | meldet | meldete | meldeten | gemeldet
  kritisieren | kritisiere | kritisierst | kritisiert | kritisierte | kritisierten
  argumentieren | argumentiere | argumentierst | argumentiert | argumentierte | argumentierten
  informieren | informiere | informierst | informiert | informierte | informierten
  formulieren | formuliere | formulierst | formuliert | formulierte | formulierten
  appellieren | appelliere | appellierst | appelliert | appellierte | appellierten
  loben | lobe | lobst | lobt | lobte | lobten | gelobt
  drohen | drohe | drohst | droht | drohte | drohten | gedroht
  beteuern | beteuere | beteuerst | beteuert | beteuerte | beteuerten
  flüstern | flüstere | flüsterst | flüstert | flüsterte | flüsterten | geflüstert
  reden | rede | redest | redet | redete | redeten | geredet
  sprechen | spreche | sprichst | spricht | sprach | sprachen | gesprochen
  versprechen | verspreche | verspricht | versprach | versprachen | versprochen
  widersprechen | widerspricht | widersprach | widersprachen | widersprochen
  schreiben | schreibe | schreibt | schrieb | schrieben | geschrieben
  rufen | rufe | ruft | rief | riefen | gerufen
  nennen | nenne | nennt | nannte | nannten | genannt
  bitten | bittet | bat | baten | gebeten
  raten | rät | riet | rieten
  empfehlen | empfiehlt | empfahl | empfahlen | empfohlen
  bestreiten | bestreitet | bestritt | bestritten
  ankündigen | ankündigt | ankündigte | angekündigt | kündigt | kündigte
  mitteilen | mitteilt | mitteilte | mitgeteilt
  vorschlagen | vorschlägt | vorschlug | vorgeschlagen
  einräumen | einräumt | einräumte | eingeräumt
  heißen | heißt | hieß | heiße

classes signalling thought
  glauben | glaube | glaubst | glaubt | glaubte | glaubten | geglaubt
  hoffen | hoffe | hoffst | hofft | hoffte | hofften | gehofft
  fürchten | fürchte | fürchtest | fürchtet | fürchtete | fürchteten | gefürchtet
  befürchten | befürchte | befürchtest | befürchtet | befürchtete | befürchteten
  vermuten | vermute | vermutest | vermutet | vermutete | vermuteten
  erwarten | erwarte | erwartest | erwartet | erwartete | erwarteten
  ahnen | ahne | ahnst | ahnt | ahnte | ahnten | geahnt
  merken | merke | merkst | merkt | merkte | merkten | gemerkt
  fühlen | fühle | fühlst | fühlt | fühlte | fühlten | gefühlt
  spüren | spüre | spürst | spürt | spürte | spürten | gespürt
  wünschen | wünsche | wünschst | wünscht | wünschte | wünschten | gewünscht
  schätzen | schätze | schätzt | schätzte | schätzten | geschätzt
  überlegen | überlege | überlegst | überlegt | überlegte | überlegten
  zweifeln | zweifle | zweifelst | zweifelt | zweifelte | zweifelten | gezweifelt
  bezweifeln | bezweifle | bezweifelst | bezweifelt | bezweifelte | bezweifelten
  erinnern | erinnere | erinnerst | erinnert | erinnerte | erinnerten
  hören | höre | hörst | hört | hörte | hörten
  lernen | lerne | lernst | lernt | lernte | lernten | gelernt
  bedauern | bedauere | bedauerst | bedauert | bedauerte | bedauerten
  wundern | wundere | wunderst | wundert | wunderte | wunderten | gewundert
  denken | denke | denkst | denkt | dachte | dachten | gedacht
  wissen | weiß | weißt | wisst | wusste | wussten | wußte | wußten | gewusst | gewußt | wüsste
  finden | finde | findest | findet | fand | fanden | gefunden
  sehen | sehe | siehst | sieht | sah | sahen | gesehen
  verstehen | verstehe | versteht | verstand | verstanden
  erkennen | erkenne | erkennt | erkannte | erkannten | erkannt
  begreifen | begreife | begreift | begriff | begriffen
  vergessen | vergesse | vergisst | vergißt | vergaß | vergaßen
  annehmen | annimmt | annahm | angenommen
  entscheiden | entscheidet | entschied | entschieden
  beschließen | beschließt | beschloss | beschloß | beschlossen
  scheinen | scheint | schien | schienen

classes signalling evaluative
  gut | gute | guter | gutes | guten | gutem
  besser | bessere | besserer | besseres | besseren | beste | bester | bestes | besten
  schlecht | schlechte | schlechter | schlechtes | schlechtem | schlechten
  schlimm | schlimme | schlimmer | schlimmes | schlimmem | schlimmen
  richtig | richtige | richtiger | richtiges | richtigem | richtigen
  falsch | falsche | falscher | falsches | falschem | falschen
  wichtig | wichtige | wichtiger | wichtiges | wichtigem | wichtigen
  schön | schöne | schöner | schönes | schönem | schönen
  klug | kluge | kluger | kluges | klugem | klugen
  dumm | dumme | dummer | dummes | dummem | dummen
  sinnvoll | sinnvolle | sinnvoller | sinnvolles | sinnvollem | sinnvollen
  sinnlos | sinnlose | sinnloser | sinnloses | sinnlosem | sinnlosen
  vernünftig | vernünftige | vernünftiger | vernünftiges | vernünftigem | vernünftigen
  erfreulich | erfreuliche | erfreulicher | erfreuliches | erfreulichem | erfreulichen
  bedauerlich | bedauerliche | bedauerlicher | bedauerliches | bedauerlichem | bedauerlichen
  ärgerlich | ärgerliche | ärgerlicher | ärgerliches | ärgerlichem | ärgerlichen
  peinlich | peinliche | peinlicher | peinliches | peinlichem | peinlichen
  traurig | traurige | trauriger | trauriges | traurigem | traurigen
  erstaunlich | erstaunliche | erstaunlicher | erstaunliches | erstaunlichem | erstaunlichen
  verständlich | verständliche | verständlicher | verständliches | verständlichem | verständlichen
  fraglich | fragliche | fraglicher | fragliches | fraglichem | fraglichen
  absurd | absurde | absurder | absurdes | absurdem | absurden
  fatal | fatale | fataler | fatales | fatalem | fatalen
  gefährlich | gefährliche | gefährlicher | gefährliches | gefährlichem | gefährlichen
  gerecht | gerechte | gerechter | gerechtes | gerechtem | gerechten
  ungerecht | ungerechte | ungerechter | ungerechtes | ungerechtem | ungerechten
  nötig | nötige | nötiger | nötiges | nötigem | nötigen
  notwendig | notwendige | notwendiger | notwendiges | notwendigem | notwendigen
  überflüssig | überflüssige | überflüssiger | überflüssiges | überflüssigem | überflüssigen
  lächerlich | lächerliche | lächerlicher | lächerliches | lächerlichem | lächerlichen
  bitter | bittere | bitterer | bitteres | bitterem | bitteren
  mutig | mutige | mutiger | mutiges | mutigem | mutigen
  großartig | großartige | großartiger | großartiges | großartigem | großartigen
  hervorragend | hervorragende | hervorragender | hervorragendes | hervorragendem | hervorragenden
  bedenklich | bedenkliche | bedenklicher | bedenkliches | bedenklichem | bedenklichen
  lobenswert | lobenswerte | lobenswerter | lobenswertes | lobenswertem | lobenswerten
  unverantwortlich | unverantwortliche | unverantwortlicher | unverantwortliches | unverantwortlichem | unverantwortlichen
  leider
  schade
  hoffentlich
  glücklicherweise
  skandal | skandale
  unsinn
  fehler | fehlers
  erfolg | erfolge | erfolgs
  katastrophe | katastrophen
  armutszeugnis

classes signalling modal
  können | kann | kannst | könnt | konnte | konntest | konnten | könne | könnte | könntest | könnten
  müssen | muss | muß | musst | mußt | müsst | musste | mußte | mussten | mußten | müsse | müsste | müßte | müssten | müßten
  sollen | soll | sollst | sollt | solle | sollte | solltest | sollten
  wollen | will | willst | wollt | wolle | wollte | wolltest | wollten
  dürfen | darf | darfst | dürft | dürfe | durfte | durften | dürfte | dürften
  mögen | mag | magst | möge | mochte | mochten | möchte | möchtest | möchten

classes signalling auxiliary
  sein | bin | bist | ist | sind | seid | war | warst | waren | wart | sei | seien | wäre | wärst | wären | gewesen
  haben | habe | hab | hast | hat | habt | hatte | hattest | hatten | hattet | hätte | hättest | hätten | gehabt
  werden | werde | wirst | wird | werdet | wurde | wurdest | wurden | ward | würde | würdest | würden | worden | geworden

classes signalling time_word
  heute
  gestern
  vorgestern
  morgen
  übermorgen
  jetzt
  nun
  damals
  früher
  später
  bald
  einst
  bisher | bislang
  künftig | zukünftig
  demnächst
  derzeit | zurzeit
  inzwischen
  mittlerweile
  kürzlich
  neulich
  jüngst
  längst
  bereits
  schon
  zuvor
  vorher
  danach
  nachher
  anschließend
  zunächst
  zuerst
  zuletzt
  seither | seitdem
  immer
  nie | niemals
  oft
  manchmal
  plötzlich
  sofort
  sekunde | sekunden
  minute | minuten
  stunde | stunden
  tag | tage | tagen | tages
  woche | wochen
  wochenende
  monat | monate | monaten | monats
  jahr | jahre | jahren | jahres
  jahrzehnt | jahrzehnte | jahrzehnten
  jahrhundert | jahrhunderts | jahrhunderte
  abend | abends
  nacht | nachts
  mittag | mittags
  uhr
  montag
  dienstag
  mittwoch
  donnerstag
  freitag
  samstag | sonnabend
  sonntag
  januar
  februar
  märz
  april
  mai
  juni
  juli
  august
  september
  oktober
  november
  dezember
  frühling | frühjahr
  sommer
  herbst
  winter

classes signalling anaphor
  er | ihn | ihm
  sie | ihnen
  es
  ihr | ihre | ihrer | ihres | ihrem | ihren
  seine | seiner | seines | seinem | seinen
  dieser | diese | dieses | diesem | diesen | dies
  jener | jene | jenes | jenem | jenen
  solcher | solche | solches | solchem | solchen | solch
  derselbe | dieselbe | dasselbe | demselben | denselben | derselben
  derartig | derartige | derartiger | derartiges | derartigem | derartigen
  beide | beides | beiden
  letzterer | letztere | letzteres
  dort
  dabei
  dafür
  dagegen
  damit
  daran
  darauf
  daraus
  darin
  darüber
  darunter
  davon
  dazu
  dadurch

classes signalling relative_word
  der | die | das | dem | den
  denen
  dessen | deren
  welcher | welche | welches | welchem | welchen
  wer | wen | wem | wessen
  was
  wo
  wohin
  woher
  wobei
  wodurch
  wofür
  wogegen
  womit
  wonach
  woran
  worauf
  woraus
  worin
  worüber
  wovon
  wozu
  weshalb
  weswegen
