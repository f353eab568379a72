# German discourse connectives, and other cues to relations. The entries, their labels and their
# examples are model-labelled.
#
# The signals are the relation names of the Potsdam Commentary Corpus, and the places follow its
# training split: «weil» marks the satellite of a cause, «denn» that of a reason, «deshalb» the
# nucleus of a reason, «aber» the nucleus of a concession and «sondern» that of an antithesis.
# For items that are rare in that corpus, the signals are the model's judgement. The heading gives
# the likeliest relation, and `also` the others in falling order.
#
# Four classes hold connectives, as that corpus understands them: words that relate two clauses,
# sentences or events in at least some uses. A match proposes such a use, and may be wrong.
#   subordinator    Opens a dependent clause: «weil», «um», «woraufhin».
#   coordinator     Joins equals: «und», «denn», «weder … noch».
#   adverbial       Ties its clause to another: «deshalb», «danach», «auch».
#   preposition     Takes a noun phrase that may name an event: «wegen», «trotz», «seit».
# The other four hold cues, which help the parser and are not connectives.
#   relative        A relative word: «der», «in dem», «was».
#   complementiser  Opens a clause of degree: «so sehr, dass», «derart …, dass».
#   predicate       A verb or noun that names the relation: «führt dazu, dass», «der Grund dafür».
#   comment         Gives a stance, a source, a focus or a time: «leider», «laut», «sogar», «damals».
#
# Extents follow the corpus. Neighbours are separate entries, so «und doch» and «sondern auch» are
# two matches each, and the «zu» of an infinitive is not part of «um» or «ohne».
#
# A primary entry is a fixed function word; a secondary one is a freer phrase. The first spelling is
# the headword, so a typical wording comes before a pattern with slots. An `if` line rules out
# readings that seldom or never connect. Where a pattern stands twice, the first entry whose
# condition holds is taken.

connectives signalling cause, in the satellite
  weil                                    primary subordinator    also reason  "Das Spiel fiel aus, {{weil}} der Platz gefroren war."
  da                                      primary subordinator    also reason  "{{Da}} der Bus nicht kam, gingen wir zu Fuß."  counter "Dein Schlüssel liegt da."
    if (position in clause = 1 or previous word matches "und" | "aber" | "doch" | "denn" | "oder" | "auch" | "gerade")
    and not next token matches [best VerbForm=Fin]
  wegen                                   primary preposition     also reason  "{{Wegen}} des Sturms bleibt der Park zu."  counter "Von wegen, das stimmt nicht."
    if not previous word matches "von"
  aufgrund | auf grund                    primary preposition     also reason  "{{Aufgrund}} des Nebels landete kein Flugzeug."
  infolge                                 primary preposition     also reason  "{{Infolge}} des Streiks blieb die Post liegen."
  dank                                    primary preposition     also reason, means  "{{Dank}} der Spenden ist das Dach wieder dicht."  counter "Vielen Dank der Nachfrage."
    if next word matches "der" | "des" | "dem" | "eines" | "einer" | "einem" | "seiner" | "ihrer" | "dieser" | "dieses"
    and not previous word matches "der" | "den" | "vielen" | "sei"
  mangels                                 primary preposition     also reason  "{{Mangels}} Nachfrage entfällt der Kurs."
  kraft                                   primary preposition     "{{Kraft}} seines Amtes schloss er die Sitzung."  counter "Ihm fehlt die Kraft dazu."
    if next word matches "seines" | "ihres" | "meines" | "gesetzes" | "amtes"
    and not previous word matches "die" | "der"
  dadurch (,)? (dass | daß)               primary subordinator    also means  "{{Dadurch, dass}} es taute, stieg der Fluss."
  (deshalb | deswegen | darum) (,)? weil  primary subordinator    also reason  "Er fehlt {{deshalb, weil}} er krank ist."
  (das | dies) liegt (auch | vor allem)? (an | am)  secondary predicate     also reason  "Die Ernte ist mager. {{Das liegt an}} der Dürre."
  (liegt | lag) (auch | vor allem)? daran (,)? (dass | daß)  secondary predicate     also reason  "Die Miete steigt. Das {{liegt daran, dass}} Wohnungen fehlen."
  ursache (dafür | hierfür)? (ist | war | sind | waren)  secondary predicate     "Die Straße ist gesperrt. {{Ursache ist}} ein Rohrbruch."
  schuld daran                            secondary predicate     "Der Zug stand still. {{Schuld daran}} war eine Weiche."
  auslöser (dafür)? (war | ist | waren | sind)  secondary predicate     "Der Keller lief voll. {{Auslöser war}} ein Gewitter."
  bedingt durch                           secondary preposition   "{{Bedingt durch}} den Umbau ist der Eingang verlegt."
  als folge                               secondary preposition   "{{Als Folge}} des Frosts platzten die Rohre."  counter "Als Folge platzten die Rohre."
    if next word matches "des" | "der" | "von" | "eines" | "einer"
  darauf zurückzuführen (,)? (dass | daß)  secondary predicate     "Der Rückgang ist {{darauf zurückzuführen, dass}} weniger gebaut wird."
  vermöge                                 primary preposition     also means  "{{Vermöge}} seiner Größe sah er über die Mauer."

connectives signalling cause, in the nucleus
  dadurch                                 primary adverbial       also result, means  "Es taute, und {{dadurch}} stieg der Fluss."
  hierdurch                               primary adverbial       also result, means  "Ein Mast fiel um. {{Hierdurch}} wurde die Leitung zerstört."
  infolgedessen                           primary adverbial       also result  "Die Brücke ist gesperrt. {{Infolgedessen}} staut sich der Verkehr."
  aufgrund dessen                         secondary adverbial     also reason  "Der Pegel stieg. {{Aufgrund dessen}} ruht die Schifffahrt."
  kein wunder ... (dass | daß)            secondary predicate     also interpretation  "Er schläft kaum. {{Kein Wunder}}, {{dass}} er müde ist."
  so (kommt | kam) es (,)? (dass | daß)   secondary predicate     also result  "Der Bus fährt selten. {{So kommt es, dass}} alle ein Auto haben."
  als folge (davon | dessen)?             secondary adverbial     also result  "Das Werk schloss. {{Als Folge}} zogen viele fort."
  als konsequenz (daraus)? | in der konsequenz  secondary adverbial     also result, reason  "Die Zahlen brachen ein. {{Als Konsequenz}} ging der Chef."

connectives signalling result, in the satellite
  sodass | sodaß | so dass | so daß       primary subordinator    also cause  "Es schneite stark, {{sodass}} die Schule ausfiel."
  so sehr, dass | so [word] ([word])? , (dass | daß)  primary complementiser  also cause  "Es war {{so kalt, dass}} der See zufror."
  (derart | dermaßen) ... (dass | daß)    primary complementiser  also cause  "Es regnete {{derart}}, {{dass}} wir umkehrten."
  als (dass | daß)                        primary subordinator    also cause  "Der Weg ist zu weit, {{als dass}} wir laufen könnten."
  weshalb                                 primary subordinator    also cause, reason  "Der Motor streikte, {{weshalb}} wir zu spät kamen."  counter "Weshalb kommst du so spät?"
    if previous token matches ","
  weswegen                                primary subordinator    also cause, reason  "Sie war heiser, {{weswegen}} das Konzert ausfiel."  counter "Weswegen fiel das Konzert aus?"
    if previous token matches ","
  wodurch                                 primary subordinator    also cause, means  "Der Damm brach, {{wodurch}} die Felder versanken."  counter "Wodurch brach der Damm?"
    if previous token matches ","
  (führt | führte | führen | führten) dazu (,)? (dass | daß)  secondary predicate     also cause  "Die Preise steigen. Das {{führt dazu, dass}} weniger gekauft wird."
  (hat | hatte | hätte | haben) zur folge  secondary predicate     also cause  "Der Arzt geht fort. Das {{hat zur Folge}}, dass die Praxis schließt."
  die (folge | folgen) (davon)?           secondary predicate     also cause  "Es fehlt an Lehrern. {{Die Folge}}: Stunden fallen aus."  counter "Ich habe die Folge verpasst."
    if next token matches ":" | "ist" | "war" | "sind" | "waren" | "wäre"
  das (ergebnis | resultat)               secondary predicate     "Alle halfen mit. {{Das Ergebnis}}: ein neuer Spielplatz."  counter "Wir kennen das Ergebnis nicht."
    if next token matches ":"
  mit der folge (,)? (dass | daß)         secondary subordinator  also cause  "Er zögerte, {{mit der Folge, dass}} die Frist ablief."
  mit dem ergebnis (,)? (dass | daß)      secondary subordinator  "Man stritt lange, {{mit dem Ergebnis, dass}} nichts geschah."
  in der folge                            secondary adverbial     also sequence  "Die Zinsen stiegen. {{In der Folge}} wurde weniger gebaut."
  im ergebnis                             secondary adverbial     also summary  "Beide gaben nach. {{Im Ergebnis}} blieb alles beim Alten."
  (daraus | hieraus) (ergibt | ergeben | ergab) sich  secondary predicate     also interpretation  "Die Wege sind kurz. {{Daraus ergibt sich}} ein Vorteil."

connectives signalling reason, in the satellite
  denn                                    primary coordinator     also evidence, cause, interpretation  "Wir sollten gehen, {{denn}} es wird dunkel."  counter "Was willst du denn hier?"
    if position in clause = 1 or not sentence ends with "?"
  doch                                    primary adverbial       also cause, evidence  "Sie half gern, kannte sie {{doch}} die Familie."
    if matches reason_doch
  zumal | zumal da                        primary subordinator    also evidence, cause  "Der Kauf lohnt sich, {{zumal}} der Preis sinkt."
  nämlich                                 primary adverbial       also evidence, e-elaboration, cause, elaboration  "Sie kommt nicht, sie ist {{nämlich}} verreist."  counter "Einer fehlt, nämlich Paul."
    if not position in clause = 1
  schließlich                             primary adverbial       also evidence, sequence  "Er soll zahlen, {{schließlich}} hat er bestellt."
  immerhin                                primary adverbial       also evidence, concession  "Man sollte ihr zuhören, {{immerhin}} leitet sie das Amt."
  angesichts                              primary preposition     also cause, background  "{{Angesichts}} der Schulden muss die Stadt sparen."
  in anbetracht                           secondary preposition   also background  "{{In Anbetracht}} der Lage sagen wir das Fest ab."
  in anbetracht dessen (,)? (dass | daß)  secondary subordinator  "{{In Anbetracht dessen, dass}} es eilt, stimme ich zu."
  (angesichts | aufgrund) der tatsache (,)? (dass | daß)  secondary subordinator  also cause  "{{Angesichts der Tatsache, dass}} Geld fehlt, ist Vorsicht geboten."
  (umso | um so) mehr (,)? als            primary subordinator    "Das ist ärgerlich, {{umso mehr als}} wir gewarnt hatten."
  (umso | um so) weniger (,)? als         primary subordinator    "Ich glaube es nicht, {{umso weniger als}} er schon einmal log."
  wo ... doch                             primary subordinator    also concession  "Bleib zum Essen, {{wo}} du {{doch}} schon hier bist."  counter "Wo war das doch gleich?"
    if previous token matches ","
  alldieweil | dieweil                    primary subordinator    also cause  "Man ließ ihn ziehen, {{alldieweil}} er nichts besaß."
  sintemal | sintemalen                   primary subordinator    also cause  "Ich schweige, {{sintemal}} mich keiner fragt."
  der grund (dafür | hierfür)?            secondary predicate     also cause  "Das Bad bleibt zu. {{Der Grund}}: Es fehlt Personal."  counter "Der Grund des Sees ist schlammig."
    if next token matches ":" | "ist" | "war" | "liegt"
  (grund | gründe) (dafür | hierfür)      secondary predicate     also cause  "Viele ziehen weg. {{Grund dafür}} sind die Mieten."
  begründung                              secondary predicate     "Der Antrag scheiterte. {{Begründung}}: zu teuer."  counter "Die Begründung fehlt noch."
    if next token matches ":"
  mit der begründung                      secondary preposition   "Er lehnte ab, {{mit der Begründung}}, es sei zu spät."
  (mit | aus) rücksicht auf               secondary preposition   "{{Mit Rücksicht auf}} die Nachbarn endet das Fest um zehn."
  aus gründen                             secondary preposition   also cause  "{{Aus Gründen}} der Sicherheit bleibt das Tor zu."
  aus (angst | furcht | sorge) vor        secondary preposition   also cause  "{{Aus Angst vor}} Dieben schloss sie ab."
  ohnehin | ohnedies                      secondary adverbial     also background  "Wir können warten, es regnet {{ohnehin}}."
  sowieso                                 secondary comment       "Lass den Schirm da, du verlierst ihn {{sowieso}}."
  eben                                    primary adverbial       also cause, interpretation, restatement  "Sie gewann wieder, sie übt {{eben}} täglich."
  halt                                    primary adverbial       also interpretation  "Er fror, es ist {{halt}} Winter."  counter "Halt die Leiter fest!"
    if not position in clause = 1
    and not matches [capitalised]

connectives signalling reason, in the nucleus
  deshalb                                 primary adverbial       also cause, result, interpretation  "Der Saal ist klein. {{Deshalb}} sollte man früh kommen."
  deswegen                                primary adverbial       also cause, result  "Ich habe verschlafen. {{Deswegen}} bin ich zu spät."
  daher                                   primary adverbial       also cause, result, interpretation  "Die Kasse ist leer. {{Daher}} muss der Neubau warten."
  darum                                   primary adverbial       also cause, result  "Der Weg ist glatt. {{Darum}} geh langsam."
  drum                                    primary adverbial       also cause  "Es ist spät, {{drum}} lasst uns gehen."
  also                                    primary adverbial       also interpretation, cause, result, restatement, summary  "Der Laden ist zu, {{also}} kochen wir selbst."
  folglich                                primary adverbial       also cause, result, interpretation  "Er war verreist. {{Folglich}} kann er es nicht gewesen sein."
  somit                                   primary adverbial       also result, interpretation, cause  "Alle stimmten zu. {{Somit}} gilt der Beschluss."
  mithin                                  primary adverbial       also interpretation  "Die Frist ist um, der Anspruch ist {{mithin}} erloschen."
  demnach                                 primary adverbial       also interpretation  "Das Licht brennt. {{Demnach}} ist jemand daheim."
  demzufolge                              primary adverbial       also cause  "Sie ist volljährig. {{Demzufolge}} darf sie wählen."
  ergo                                    primary adverbial       also interpretation  "Es gibt kein Geld, {{ergo}} auch keinen Neubau."
  dementsprechend                         primary adverbial       also cause  "Es wird kalt. {{Dementsprechend}} packen wir Mäntel ein."
  demgemäß                                primary adverbial       also cause  "Die Regel ist neu. {{Demgemäß}} ändern wir das Formular."
  entsprechend                            primary adverbial       also cause  "Der Andrang war groß. {{Entsprechend}} lang war die Schlange."  counter "Er wurde entsprechend bezahlt."
    if position in clause = 1 or previous word matches "und" | "aber" | "doch" | "denn" | "oder"
  insofern                                primary adverbial       also interpretation  "Niemand kam zu Schaden. {{Insofern}} hatten wir Glück."
  insoweit                                primary adverbial       also interpretation  "Die Zahlen stimmen. {{Insoweit}} gibt es keinen Einwand."
  von daher                               secondary adverbial     "Ich kenne ihn kaum. {{Von daher}} sage ich nichts."
  aus (diesem | dem | eben diesem | demselben | diesen) ([word])? (grund | grunde | gründen)  secondary adverbial     also cause  "Das Eis ist dünn. {{Aus diesem Grund}} ist der See gesperrt."
  grund genug                             secondary predicate     "Die Ernte war gut. {{Grund genug}} für ein Fest."
  (umso | um so) (wichtiger | dringender | nötiger)  secondary predicate     also interpretation  "Die Zeit drängt. {{Umso wichtiger}} ist ein klarer Plan."
  (angesichts | in anbetracht) dessen     secondary adverbial     "Die Kosten steigen. {{Angesichts dessen}} ist Sparen klug."
  (daraus | hieraus) folgt                secondary predicate     also interpretation  "Beide Proben sind gleich. {{Daraus folgt}}, dass die Quelle dieselbe ist."
  da                                      primary adverbial       also circumstance, interpretation, sequence  "Die Kasse ist leer. {{Da}} hilft nur Sparen."  counter "Dein Schlüssel liegt da."
    if position in clause = 1 or previous word matches "und" | "aber" | "doch" | "denn" | "oder"

connectives signalling evidence, in the satellite
  tatsächlich                             secondary adverbial     also reason, antithesis  "Der Plan wirkt. {{Tatsächlich}} sinken die Unfallzahlen."
  in der tat                              secondary adverbial     also reason  "Man nennt ihn fleißig. {{In der Tat}} fehlt er nie."
  (das | dies) (zeigen | belegen | belegt | beweisen | bestätigen | bestätigt)  secondary predicate     also interpretation  "Der Ort lebt auf. {{Das zeigen}} die neuen Läden."  counter "Ich will dir das zeigen."
    if position in clause = 1
  (dafür | hierfür) (spricht | sprechen)  secondary predicate     also reason  "Er meint es ernst. {{Dafür spricht}} sein Eifer."
  (bester | der beste) (beweis | beleg)   secondary predicate     "Die Stadt kann feiern. {{Bester Beweis}} ist das Hafenfest."
  laut                                    secondary comment       "{{Laut}} einer Umfrage sind die meisten dafür."  counter "Die Musik ist zu laut."
    if next word matches "einer" | "einem" | "der" | "dem" | "des" | [capitalised]
  zufolge                                 secondary comment       "Der Studie {{zufolge}} wird mehr geradelt."
  nach (angaben | auskunft | aussage)     secondary comment       "{{Nach Angaben}} der Polizei gab es keine Verletzten."
  wie ... (zeigt | zeigen | belegt | belegen | beweist)  secondary comment       "Der Wald leidet, {{wie}} die Zählung {{zeigt}}."  counter "Eine Stadt wie diese zeigt Mut."
    if position in clause = 1
  nicht (umsonst | von ungefähr)          secondary comment       also reason  "Der Strand ist beliebt. {{Nicht umsonst}} sind die Hotels voll."  counter "Das Essen ist nicht umsonst."
    if position in sentence = 1
  so                                      primary adverbial       also elaboration, result, reason  "Der Verein wächst. {{So}} kamen im Mai zehn Kinder dazu."  counter "Das ist so schön."
    if (position in clause = 1 or previous word matches "und" | "aber" | "doch" | "denn" | "oder")
    and not (previous token matches "," and next word matches [VERB | AUX])

connectives signalling concession, in the satellite
  obwohl                                  primary subordinator    also antithesis  "Sie badet, {{obwohl}} das Wasser kalt ist."
  obgleich                                primary subordinator    also antithesis  "Er schwieg, {{obgleich}} er die Antwort wusste."
  obschon                                 primary subordinator    also antithesis  "Wir blieben, {{obschon}} es dunkel wurde."
  obzwar                                  primary subordinator    "{{Obzwar}} er alt ist, fährt er Rad."
  wenngleich                              primary subordinator    also antithesis  "Der Plan ist gut, {{wenngleich}} er viel kostet."
  wiewohl                                 primary subordinator    "Sie half, {{wiewohl}} sie müde war."
  auch wenn                               primary subordinator    also condition  "{{Auch wenn}} es regnet, findet der Lauf statt."
  selbst wenn                             primary subordinator    also condition  "{{Selbst wenn}} er zahlt, bleibt der Schaden."
  sogar wenn                              primary subordinator    also condition  "{{Sogar wenn}} es friert, sitzt sie draußen."
  wenn auch                               primary subordinator    also antithesis  "Er kam, {{wenn auch}} spät."
  wennschon                               primary subordinator    "{{Wennschon}} er nickte, glaubte er es nicht."
  trotz                                   primary preposition     also antithesis  "{{Trotz}} des Regens kamen viele."  counter "Er schwieg aus Trotz."
    if not previous word matches "aus" | "der" | "zum" | "vor"
  ungeachtet                              primary preposition     "{{Ungeachtet}} der Proteste wird gebaut."
  unbeschadet                             primary preposition     "{{Unbeschadet}} dieser Regel gilt der Vertrag."
  ungeachtet (dessen | der tatsache) (,)? (dass | daß)  secondary subordinator  "{{Ungeachtet dessen, dass}} es teuer ist, wird gebaut."
  zwar ... (aber | doch | jedoch | allerdings)  primary adverbial       also antithesis  "{{Zwar}} ist das Haus alt, {{aber}} es ist trocken."
  zwar                                    primary adverbial       also antithesis  "Das Haus ist {{zwar}} alt. Trocken ist es trotzdem."
  sosehr | so sehr                        primary subordinator    "{{So sehr}} ich ihn mag, hier irrt er."  counter "Ich mag ihn so sehr."
    if position in clause = 1
  so schön es auch ist | so [word] ([word]){1,3} auch (ist | sind | sei | war | sein mag | klingt)  primary subordinator    "{{So schön es auch ist}}, wir müssen heim."
    if position in clause = 1
  (egal | gleichgültig | einerlei | ganz gleich) (,)? (ob | wie | was | wer | wo | wann)  secondary subordinator  also condition, circumstance  "{{Egal ob}} es regnet, wir wandern."
  unabhängig davon (,)? (ob | wie | (dass | daß))  secondary subordinator  "Wir fahren, {{unabhängig davon, ob}} er mitkommt."
  (wie | was | wer | wo) auch immer       secondary subordinator  "{{Wie auch immer}} es ausgeht, wir feiern."
  zugegeben | zugegebenermaßen            secondary comment       "{{Zugegeben}}, der Weg ist weit. Er lohnt sich aber."  counter "Er hat alles zugegeben."
    if position in clause = 1
  sicher | sicherlich                     secondary comment       also antithesis  "{{Sicher}}, das kostet Geld. Doch es hilft."  counter "Die Brücke ist sicher."
    if position in sentence = 1
  gewiss | gewiß                          secondary comment       also antithesis  "{{Gewiss}} ist er jung. Aber er lernt schnell."  counter "Der Sieg ist gewiss."
    if position in sentence = 1
  natürlich                               secondary comment       also antithesis  "{{Natürlich}} gibt es Risiken. Doch der Nutzen überwiegt."  counter "Die Farbe wirkt natürlich."
    if position in sentence = 1
  eigentlich                              secondary comment       also antithesis  "{{Eigentlich}} wollte ich lesen. Dann schlief ich ein."  counter "Wie heißt du eigentlich?"
    if position in sentence = 1
  (es | das)? mag (ja)? sein              secondary predicate     "{{Mag sein}}, dass er recht hat. Ich bleibe dabei."
  bei (allem | aller)                     secondary preposition   "{{Bei allem}} Respekt, das stimmt nicht."  counter "Sie hilft bei allem."
    if position in clause = 1
  dafür (,)? (dass | daß)                 secondary subordinator  also reason  "{{Dafür, dass}} er erst anfängt, spielt er gut."  counter "Sie sorgt dafür, dass alle satt werden."
    if position in sentence = 1

connectives signalling concession, in the nucleus
  aber                                    primary coordinator     also antithesis, contrast, list  "Das Zimmer ist klein, {{aber}} es ist hell."
  doch                                    primary coordinator     also antithesis, contrast, reason  "Er rief laut, {{doch}} niemand hörte ihn."
  jedoch                                  primary adverbial       also antithesis, contrast  "Sie suchte lange, fand {{jedoch}} nichts."
  allerdings                              primary adverbial       also antithesis, contrast  "Das Essen war gut. {{Allerdings}} war es teuer."
  dennoch                                 primary adverbial       also antithesis, contrast  "Es regnete. {{Dennoch}} gingen wir los."
  trotzdem                                primary adverbial       also antithesis  "Er war krank. {{Trotzdem}} kam er."
  gleichwohl                              primary adverbial       also antithesis  "Die Lage ist ernst. {{Gleichwohl}} besteht Hoffnung."
  nichtsdestotrotz                        primary adverbial       "Der Weg ist steil. {{Nichtsdestotrotz}} gehen wir ihn."
  nichtsdestoweniger | nichtsdestominder  primary adverbial       "Sie verlor. {{Nichtsdestoweniger}} war sie stolz."
  dessen ungeachtet | dessenungeachtet | ungeachtet dessen | desungeachtet | demungeachtet  primary adverbial       "Man warnte ihn. {{Dessen ungeachtet}} fuhr er los."
  trotz (allem | alledem)                 secondary adverbial     "Vieles ging schief. {{Trotz allem}} war es schön."
  freilich                                primary adverbial       also antithesis  "Der Plan gefällt. Geld fehlt {{freilich}} noch."
  nur                                     primary adverbial       also antithesis, contrast  "Die Idee ist gut. {{Nur}} fehlt das Geld."  counter "Es kamen nur drei Gäste."
    if position in clause = 1 or previous word matches "und" | "aber" | "doch" | "denn" | "oder"
  bloß                                    primary adverbial       also antithesis  "Ich käme gern. {{Bloß}} habe ich keine Zeit."
  allein                                  primary coordinator     also antithesis  "Ich höre es, {{allein}} ich kann es nicht glauben."  counter "Er wohnt allein."
    if position in clause = 1
    and next token matches "," | "ich" | "er" | "es" | "sie" | "wir" | "mir" | "man"
  dabei                                   primary adverbial       also interpretation, background, elaboration  "Er klagt über Geld. {{Dabei}} verdient er gut."
  wie dem auch sei                        secondary adverbial     "Man kann lange streiten. {{Wie dem auch sei}}, wir müssen los."
  jedenfalls                              secondary adverbial     also elaboration, interpretation, evidence  "Die Gründe sind unklar. {{Jedenfalls}} ist er fort."
  auf jeden fall | in jedem fall | auf alle fälle  secondary adverbial     also interpretation  "Vielleicht regnet es. {{Auf jeden Fall}} fahren wir."
  so oder so                              secondary adverbial     "Ob er kommt, ist offen. {{So oder so}} fangen wir an."
  trotz dessen | trotzdessen              primary adverbial       also antithesis  "Es goss. {{Trotz dessen}} wurde gespielt."
  allenfalls                              primary adverbial       also antithesis, elaboration  "Er liest keine Bücher, {{allenfalls}} blättert er darin."
  höchstens                               primary adverbial       also antithesis, unless  "Sie geht nie aus, {{höchstens}} besucht sie die Tante."  counter "Es dauert höchstens 5 Minuten."
    if not next word matches [number]

connectives signalling antithesis, in the nucleus
  sondern                                 primary coordinator     also contrast, conjunction  "Sie fuhr nicht, {{sondern}} ging zu Fuß."
  vielmehr                                primary adverbial       also contrast, elaboration  "Er ist nicht faul. {{Vielmehr}} fehlt ihm die Zeit."
  stattdessen | statt dessen              primary adverbial       also contrast  "Das Bad wird nicht saniert. {{Stattdessen}} baut man neu."
  im gegenteil | ganz im gegenteil        secondary adverbial     "Es schadet nicht. {{Im Gegenteil}}, es hilft."
  in wirklichkeit                         secondary adverbial     "Er gilt als reich. {{In Wirklichkeit}} hat er Schulden."
  in wahrheit                             secondary adverbial     "Sie tut gelassen. {{In Wahrheit}} hat sie Angst."
  indes                                   primary adverbial       also contrast, concession  "Man versprach Hilfe. Geschehen ist {{indes}} nichts."
  dafür                                   primary adverbial       also contrast, evaluation-s, purpose  "Die Wohnung ist eng. {{Dafür}} liegt sie zentral."
  besser (wäre | ist)                     secondary predicate     "Streit hilft nicht. {{Besser wäre}} ein Gespräch."  counter "Er weiß, was besser wäre."
    if position in sentence = 1
  eher                                    primary adverbial       also contrast  "Er gibt nicht nach. {{Eher}} kündigt er."  counter "Das ist eher selten."
    if position in clause = 1
  anstelle dessen | an dessen stelle      secondary adverbial     also contrast  "Der Vortrag entfällt. {{Anstelle dessen}} läuft ein Film."

connectives signalling antithesis, in the satellite
  statt | statt (dass | daß)              primary subordinator    also contrast  "{{Statt}} zu klagen, packte sie an."  counter "Das Fest findet morgen statt."
    if not next token matches [punctuation] | "und"
  anstatt | anstatt (dass | daß)          primary subordinator    also contrast  "{{Anstatt}} zu lernen, schlief er."
  anstelle | an stelle                    primary preposition     "{{Anstelle}} eines Parks entsteht ein Parkplatz."
  entgegen                                primary preposition     also concession  "{{Entgegen}} allen Prognosen blieb es trocken."
  auf den ersten blick                    secondary comment       also concession  "{{Auf den ersten Blick}} ist alles heil. Innen rostet es."
  weit (davon)? entfernt                  secondary subordinator  "{{Weit davon entfernt}} aufzugeben, übte sie weiter."  counter "Das Dorf ist weit entfernt."
    if position in sentence = 1
  (lieber | eher) ... als (dass | daß)    primary subordinator    "Ich laufe {{lieber}}, {{als dass}} ich warte."
  nicht etwa                              primary comment         "Sie kamen {{nicht etwa}} aus Neugier, sondern aus Not."

connectives signalling contrast, in the nuclei
  dagegen                                 primary adverbial       also antithesis  "Anna mag Tee. Paul {{dagegen}} trinkt Kaffee."
  hingegen                                primary adverbial       also antithesis  "Der Norden wächst, der Süden {{hingegen}} schrumpft."
  wohingegen                              primary subordinator    also antithesis  "Er liebt die Berge, {{wohingegen}} sie ans Meer will."
  wogegen                                 primary subordinator    "Hier fehlt Regen, {{wogegen}} es dort schüttet."  counter "Wogegen protestiert ihr?"
    if previous token matches ","
  während                                 primary subordinator    also circumstance, antithesis  "{{Während}} der Osten spart, baut der Westen."  counter "Während des Essens schwieg er."
    if (position in clause = 1 or previous word matches "und" | "aber" | "doch" | "denn" | "oder")
    and not next word matches "des" | "eines" | "seines" | "ihres" | "dieses"
  einerseits ... (andererseits | andrerseits | anderseits)  primary adverbial       "{{Einerseits}} lockt das Geld, {{andererseits}} fehlt die Zeit."
  einerseits                              primary adverbial       also list, concession  "{{Einerseits}} lockt das Geld. Die Zeit fehlt aber."
  andererseits | andrerseits | anderseits  primary adverbial       also antithesis, concession  "Die Stadt ist laut. {{Andererseits}} bietet sie viel."
  auf der einen seite                     secondary adverbial     "{{Auf der einen Seite}} spart man Geld."
  auf der (anderen | andern) seite        secondary adverbial     also antithesis, concession  "Man spart Geld. {{Auf der anderen Seite}} verliert man Zeit."
  demgegenüber                            primary adverbial       also antithesis  "Die Löhne stagnieren. {{Demgegenüber}} steigen die Mieten."
  im (gegensatz | unterschied) (dazu | hierzu)  secondary adverbial     "Der Mai war nass. {{Im Gegensatz dazu}} blieb der Juni trocken."
  im (gegensatz | unterschied) (zu | zum | zur)  secondary preposition   "{{Im Gegensatz zu}} ihm kocht sie gern."
  im vergleich (dazu | hierzu) | verglichen damit  secondary adverbial     "Berlin ist groß. {{Im Vergleich dazu}} ist Potsdam ein Dorf."
  anders als                              secondary preposition   also antithesis  "{{Anders als}} sein Bruder blieb er daheim."  counter "Es kam anders als gedacht."
    if position in clause = 1
  umgekehrt                               primary adverbial       "Sie hilft ihm. {{Umgekehrt}} gilt das nicht."
  wiederum                                primary adverbial       also list, joint  "Er lobte den Plan. Sie {{wiederum}} zweifelte."
  indessen                                primary adverbial       also antithesis, circumstance  "Die einen feierten. Die anderen {{indessen}} trauerten."
  ganz anders                             secondary comment       "Im Dorf ist es still. {{Ganz anders}} in der Stadt."  counter "Es kam ganz anders."
    if position in sentence = 1
  im gegenzug                             secondary adverbial     also conjunction  "Die Stadt gibt das Land. {{Im Gegenzug}} baut die Firma eine Schule."
  mal ... , mal                           primary adverbial       also list  "{{Mal}} regnet es, {{mal}} scheint die Sonne."
  bald ... , bald                         primary adverbial       also list  "{{Bald}} lachte sie, {{bald}} weinte sie."
  dahingegen | hinwiederum                primary adverbial       also antithesis  "Sie spart, er {{dahingegen}} gibt alles aus."

connectives signalling condition, in the satellite
  wenn ... , (dann | so)                  primary subordinator    also circumstance  "{{Wenn}} es schneit, {{dann}} bleiben wir daheim."
    if not (ends with "so" and next word matches [DET | capitalised])
    example "{{Wenn}} es schneit, {{so}} bleiben wir daheim."
    example "{{Wenn}} du willst, {{so}} komm mit."
    counter "Es hilft, wenn alle spenden, so der Pfarrer."
  wenn                                    primary subordinator    also circumstance  "Ruf an, {{wenn}} du Hilfe brauchst."
  falls ... , (dann | so)                 primary subordinator    "{{Falls}} es regnet, {{dann}} nehmen wir den Bus."
    if not (ends with "so" and next word matches [DET | capitalised])
    example "{{Falls}} es regnet, {{so}} nehmen wir den Bus."
  falls                                   primary subordinator    also circumstance  "Nimm den Schirm, {{falls}} es regnet."
  sofern                                  primary subordinator    also circumstance  "Wir kommen, {{sofern}} die Bahn fährt."
  soweit                                  primary subordinator    also circumstance  "Ich helfe, {{soweit}} ich kann."
  solange | solang                        primary subordinator    also circumstance  "Du darfst bleiben, {{solange}} du leise bist."
  nur (,)? wenn | nur dann (,)? wenn      primary subordinator    "Das klappt {{nur, wenn}} alle helfen."
  erst (,)? wenn | erst dann (,)? wenn    primary subordinator    also circumstance  "{{Erst wenn}} das Geld da ist, wird gebaut."
  vorausgesetzt (,)? (dass | daß)?        primary subordinator    "Ich komme, {{vorausgesetzt, dass}} ich frei habe."  counter "Das wird vorausgesetzt."
    if position in clause = 1
  angenommen                              primary subordinator    "{{Angenommen}}, du gewinnst, was tust du?"  counter "Der Antrag wurde angenommen."
    if position in sentence = 1
  gesetzt den fall                        secondary subordinator  "{{Gesetzt den Fall}}, er lügt, was dann?"
  unter der (bedingung | voraussetzung | annahme) (,)? (dass | daß)  secondary subordinator  "Er hilft {{unter der Bedingung, dass}} wir schweigen."
  für den fall (,)? (dass | daß)          secondary subordinator  also purpose  "{{Für den Fall, dass}} es brennt, hängt hier ein Löscher."
  im (falle | fall) (eines | einer | von | des | der)  secondary preposition   "{{Im Falle eines}} Streiks fahren Busse."
  vorbehaltlich                           primary preposition     "{{Vorbehaltlich}} der Zustimmung beginnt der Bau im Mai."
  je ... (desto | umso | um so)           primary subordinator    "{{Je}} länger wir warten, {{desto}} teurer wird es."
  je nachdem                              primary subordinator    "Wir wandern oder lesen, {{je nachdem}}, wie das Wetter wird."
  sollte | sollten | solltest             secondary predicate     "{{Sollte}} es regnen, fällt das Fest aus."  counter "Er sollte mehr schlafen."
    if position in sentence = 1
    and sentence contains ","
    and not sentence ends with "?"
  hätte | hätten | hättest                secondary predicate     "{{Hätte}} ich Zeit, käme ich mit."  counter "Ich hätte gern Tee."
    if position in sentence = 1
    and sentence contains ","
    and not sentence ends with "?"
  wäre | wären | wärst                    secondary predicate     "{{Wäre}} es wärmer, gingen wir baden."  counter "Das wäre schön."
    if position in sentence = 1
    and sentence contains ","
    and not sentence ends with "?"
  wofern                                  primary subordinator    "Ich reise ab, {{wofern}} man mich lässt."
  (voraussetzung | bedingung) (dafür)? (ist | wäre)  secondary predicate     "Jeder darf mit. {{Voraussetzung ist}} ein Helm."
  bei                                     primary preposition     also circumstance, reason  "{{Bei}} Regen fällt das Fest aus."  counter "Er wohnt bei uns."
    if position in clause = 1
  im (falle | fall) (,)? (dass | daß)     secondary subordinator  "{{Im Falle, dass}} er absagt, springe ich ein."

connectives signalling condition, in the nucleus
  in (diesem | dem | einem solchen) (fall | falle)  secondary adverbial     "Vielleicht ist er krank. {{In diesem Fall}} vertrete ich ihn."
  unter (diesen | solchen) (umständen | bedingungen | voraussetzungen)  secondary adverbial     also reason  "Der Saal ist ungeheizt. {{Unter diesen Umständen}} spielen wir nicht."
  gegebenenfalls                          primary adverbial       "Prüfe den Text und ändere ihn {{gegebenenfalls}}."
  notfalls | nötigenfalls                 primary adverbial       also otherwise  "Wir reden mit ihm. {{Notfalls}} klagen wir."
  nur dann                                secondary adverbial     "Alle müssen mitziehen. {{Nur dann}} gelingt es."
  dann                                    primary adverbial       also sequence  "Hast du Hunger, {{dann}} iss etwas."  counter "Wir aßen, dann gingen wir."
    if previous token matches ","
    and sentence starts with "hast" | "hat" | "ist" | "sind" | "bist" | "sollte" | "sollten" | "wäre" | "hätte" | "kommt" | "gibt" | "wird" | "will" | "wer"
  so                                      primary adverbial       also elaboration, result, reason  "Fehlt das Geld, {{so}} ruht der Bau."  counter "Das ist so schön."
    if previous token matches ","
    and next word matches [VERB | AUX]
  bestenfalls | schlimmstenfalls          primary adverbial       "Frag ihn einfach. {{Schlimmstenfalls}} sagt er nein."

connectives signalling unless, in the satellite
  es sei denn | es sei denn , (dass | daß)  primary subordinator    also condition  "Wir wandern, {{es sei denn}}, es gewittert."
  (außer | ausgenommen) (,)? wenn         primary subordinator    also condition  "Ich gehe zu Fuß, {{außer wenn}} es hagelt."
  außer                                   primary subordinator    also condition, concession  "Ich komme, {{außer}} es schneit."  counter "Er war außer Atem."
    if position in clause = 1

connectives signalling otherwise, in the satellite
  sonst                                   primary adverbial       also reason, condition  "Beeil dich, {{sonst}} fährt der Zug ab."
  andernfalls | anderenfalls              primary adverbial       also condition  "Zahlen Sie bis Montag. {{Andernfalls}} mahnen wir."
  ansonsten                               primary adverbial       also list  "Das Dach muss dicht sein, {{ansonsten}} fault das Holz."
  widrigenfalls                           primary subordinator    "Er hat zu räumen, {{widrigenfalls}} geklagt wird."
  (wenn | falls) nicht                    secondary adverbial     also condition  "Kommst du? {{Wenn nicht}}, gehe ich allein."  counter "Wir gehen, wenn nicht alle kommen."
    if next token matches ","

connectives signalling circumstance, in the satellite
  als                                     primary subordinator    also background, sequence  "{{Als}} wir ankamen, war es dunkel."  counter "Sie arbeitet als Ärztin."
    if position in clause = 1 or previous word matches "und" | "aber" | "doch" | "denn" | "erst" | "schon" | "auch" | "gerade" | "selbst" | "noch" | "nur" or next word matches "ich" | "du" | "er" | "sie" | "es" | "wir" | "man"
  nachdem                                 primary subordinator    also sequence, background, cause  "{{Nachdem}} er gegessen hatte, ging er."
  bevor                                   primary subordinator    also sequence, condition  "Lüfte, {{bevor}} du gehst."
  ehe                                     primary subordinator    also sequence, condition  "{{Ehe}} wir uns versahen, war es Nacht."  counter "Ihre Ehe hielt lange."
    if position in clause = 1 or previous word matches "und" | "aber" | "doch" | "denn" | "oder" | "noch"
  bis | bis (dass | daß)                  primary subordinator    also condition, result  "Wir warten, {{bis}} der Regen aufhört."  counter "Der Laden hat bis acht offen."
    if (position in clause = 1 or previous word matches "und" | "aber" | "doch" | "denn" or next word matches "ich" | "du" | "er" | "sie" | "es" | "wir" | "man")
    and not next word matches "zu" | "zum" | "zur" | "auf" | "dahin" | "heute" | "jetzt"
  seit                                    primary subordinator    also background  "{{Seit}} sie hier wohnt, radelt sie."
    if position in clause = 1
  seitdem                                 primary subordinator    also sequence, background  "{{Seitdem}} er läuft, schläft er besser."
  sobald                                  primary subordinator    also condition  "Ich melde mich, {{sobald}} ich da bin."
  sooft                                   primary subordinator    also condition  "Er grüßt, {{sooft}} er vorbeikommt."
  (immer | jedes mal | jedesmal) (dann)? (,)? wenn  primary subordinator    also condition  "{{Immer wenn}} es donnert, bellt der Hund."
  wann immer                              primary subordinator    also condition  "Komm, {{wann immer}} du willst."
  kaum (dass | daß)                       primary subordinator    also sequence  "{{Kaum dass}} er saß, klingelte es."
  kaum ... , (da | als | schon)           primary subordinator    also sequence  "{{Kaum}} war er daheim, {{da}} klingelte es."
  ohne (dass | daß)                       primary subordinator    also concession, elaboration  "Sie ging, {{ohne dass}} es jemand merkte."
  ohne                                    primary subordinator    also elaboration, concession, condition  "Er ging, {{ohne}} sich zu verabschieden."
  während                                 primary preposition     "{{Während}} des Essens schwieg er."
  anlässlich | anläßlich | aus anlass     primary preposition     also cause  "{{Anlässlich}} des Jubiläums gibt es ein Konzert."
  im zuge                                 secondary preposition   also background  "{{Im Zuge}} des Umbaus fiel die Mauer."
  im (laufe | verlauf)                    secondary preposition   "{{Im Laufe}} des Abends wurde es kühl."
  (jetzt | nun) (,)? (wo | da)            secondary subordinator  also reason  "{{Jetzt, wo}} es taut, blühen die Krokusse."  counter "Er ist jetzt da."
    if position in clause = 1
  in dem (moment | augenblick) (,)? (als | da | wo | in dem)  secondary subordinator  "{{In dem Moment, als}} sie eintrat, wurde es still."
  (zu | in) einer zeit (,)? (als | da | in der)  secondary subordinator  also background  "{{Zu einer Zeit, als}} kaum jemand reiste, sah sie Indien."
  als (ob | wenn)                         primary subordinator    also elaboration  "Er tat, {{als ob}} er schliefe."
  als (wäre | wären | hätte | hätten | sei | würde | würden)  primary subordinator    also elaboration  "Es klang, {{als wäre}} ein Glas zersprungen."
  nach                                    primary preposition     also sequence, background, cause  "{{Nach}} dem Abpfiff leerte sich das Stadion."  counter "Wir fahren nach Ulm."
    if position in clause = 1
  wie                                     primary subordinator    also elaboration, evidence, background  "Sie kam zu spät, {{wie}} es ihre Art ist."  counter "Er ist so alt wie ich."
    if position in clause = 1
    and not sentence ends with "?"
  seit (dem)? (zeitpunkt | tag) (,)? (als | da | an dem)  secondary subordinator  also background  "{{Seit dem Tag, als}} sie fortging, schweigt er."

connectives signalling background, in the satellite
  früher                                  primary comment         also contrast  "Heute fährt ein Bus. {{Früher}} ging man zu Fuß."  counter "Komm bitte früher."
    if position in sentence = 1
  damals                                  primary comment         also circumstance  "Er kam als Kind her. {{Damals}} gab es keine Brücke."
  bisher | bislang                        primary comment         also antithesis  "{{Bisher}} war der Eintritt frei. Nun kostet er."  counter "Das ist der bisher beste Film."
    if position in sentence = 1
  ursprünglich                            primary comment         also antithesis  "{{Ursprünglich}} war hier ein Park geplant."  counter "Die Gegend wirkt ursprünglich."
    if position in sentence = 1
  zur erinnerung                          secondary comment       "Der Prozess beginnt. {{Zur Erinnerung}}: Der Brand liegt Jahre zurück."  counter "Sie schenkte es mir zur Erinnerung."
    if position in sentence = 1
  hintergrund (dafür)? (ist | war | sind)  secondary predicate     also cause  "Die Fähre ruht. {{Hintergrund ist}} ein Streit um Gebühren."
  bekanntlich                             primary comment         also reason  "Es wird eng. {{Bekanntlich}} wächst die Stadt."
  übrigens                                primary adverbial       also joint, elaboration  "Sie kommt morgen. {{Übrigens}} hat sie geheiratet."
  nebenbei (bemerkt | gesagt)             secondary adverbial     also elaboration  "Das Bad ist neu. {{Nebenbei bemerkt}} war es billig."
  zuvor                                   primary adverbial       also sequence, circumstance  "Sie zog nach Bonn. {{Zuvor}} hatte sie in Kiel gelebt."
  vorher                                  primary adverbial       also sequence, circumstance  "Wir essen um acht. {{Vorher}} gehe ich schwimmen."
  davor                                   primary adverbial       also sequence  "Er ist Koch. {{Davor}} war er Matrose."
  seit                                    primary preposition     also circumstance  "Es ist still hier {{seit}} dem Wegzug der Kinder."

connectives signalling background, in the nucleus
  vor diesem hintergrund                  secondary adverbial     also reason  "Die Geburten gehen zurück. {{Vor diesem Hintergrund}} plant man neu."
  nun                                     primary comment         also joint, interpretation  "Lange geschah nichts. {{Nun}} wird gebaut."  counter "Das ist nun einmal so."
    if position in sentence = 1
  jetzt                                   primary comment         also circumstance  "Jahrelang stand das Haus leer. {{Jetzt}} zieht ein Café ein."  counter "Ich gehe jetzt."
    if position in sentence = 1
  inzwischen                              primary adverbial       also sequence, circumstance, contrast  "Er fing als Lehrling an. {{Inzwischen}} leitet er den Betrieb."
  mittlerweile                            primary adverbial       also sequence  "Anfangs kamen zehn. {{Mittlerweile}} sind es hundert."
  seither                                 primary adverbial       also sequence, circumstance  "Das Werk schloss im Mai. {{Seither}} steht die Halle leer."
  nunmehr                                 primary comment         also sequence  "Die Regel ist gefallen. {{Nunmehr}} darf jeder mitmachen."
  zwischenzeitlich                        primary adverbial       also sequence, circumstance  "Der Antrag lag lange. {{Zwischenzeitlich}} stiegen die Preise."

connectives signalling sequence, in the nuclei
  dann                                    primary adverbial       also condition, elaboration, result  "Wir aßen, {{dann}} gingen wir spazieren."
  (erst | zuerst | zunächst) ... (dann | danach)  primary adverbial       "{{Erst}} kam der Wind, {{dann}} der Regen."
  danach                                  primary adverbial       also circumstance  "Sie duschte. {{Danach}} gab es Frühstück."
  anschließend                            primary adverbial       "Der Chor singt. {{Anschließend}} wird getanzt."
  daraufhin                               primary adverbial       also result  "Er klopfte. {{Daraufhin}} öffnete sich die Tür."
  darauf | hierauf                        primary adverbial       "Sie nickte. {{Darauf}} ging er hinaus."  counter "Ich freue mich darauf."
    if position in clause = 1 or previous word matches "und" | "aber" | "doch" | "denn" | "oder"
  (kurz | bald | gleich | tags) (darauf | danach)  secondary adverbial     "Es blitzte. {{Kurz darauf}} fiel der Strom aus."
  später | wenig später                   primary adverbial       "Er lernte Tischler. {{Später}} wurde er Lehrer."
  einige tage später | [word | number] (minuten | stunden | tage | wochen | monate | jahre | tag | woche | jahr) später  secondary adverbial     "Sie säte im März. {{Drei Wochen später}} keimte es."
  zuerst                                  primary adverbial       "{{Zuerst}} schälen wir die Äpfel."
  zunächst                                primary adverbial       also list, background  "{{Zunächst}} prüft das Amt den Antrag."
  anfangs | am anfang | zu beginn         primary comment         also background  "{{Anfangs}} war er scheu."
  zuletzt                                 primary adverbial       also list  "Sie packte alles ein. {{Zuletzt}} löschte sie das Licht."
  zum (schluss | schluß | abschluss)      secondary adverbial     "Wir sangen lange. {{Zum Schluss}} gab es Kuchen."
  am ende                                 secondary adverbial     also result  "Sie stritten stundenlang. {{Am Ende}} gab er nach."
  sodann                                  primary adverbial       "Man wiegt das Mehl. {{Sodann}} siebt man es."
  alsdann                                 primary adverbial       "Er betete. {{Alsdann}} brach er auf."
  hernach                                 primary adverbial       "Sie speisten. {{Hernach}} ruhten sie."
  nachher                                 primary adverbial       "Geh jetzt schlafen. {{Nachher}} reden wir."
  hinterher                               primary adverbial       "Erst lachte er. {{Hinterher}} tat es ihm leid."
  woraufhin                               primary subordinator    also result  "Sie pfiff, {{woraufhin}} der Hund kam."
  worauf                                  primary subordinator    also result, e-elaboration  "Er winkte, {{worauf}} der Wagen hielt."  counter "Worauf wartest du?"
    if previous token matches ","
  im (anschluss | anschluß) (daran)?      secondary adverbial     "Es gibt einen Vortrag. {{Im Anschluss}} wird diskutiert."
  als nächstes                            secondary adverbial     "Die Wand ist fertig. {{Als Nächstes}} kommt das Dach."
  fortan                                  primary adverbial       "Er verlor die Wette. {{Fortan}} schwieg er."
  von (da | nun | jetzt) an               secondary adverbial     "Sie bekam ein Rad. {{Von da an}} fuhr sie täglich."
  sogleich | alsbald                      primary adverbial       "Die Glocke schlug. {{Sogleich}} stand er auf."
  abschließend                            primary adverbial       also summary  "Wir danken allen. {{Abschließend}} singt der Chor."
  bis dahin                               secondary adverbial     also circumstance  "Die Brücke öffnet im Mai. {{Bis dahin}} fährt eine Fähre."
  nachfolgend | im folgenden              primary adverbial       also preparation  "Wir nennen die Regel. {{Nachfolgend}} geben wir Beispiele."
  endlich                                 primary adverbial       also list  "Sie klopfte dreimal. {{Endlich}} ging die Tür auf."  counter "Komm doch endlich!"
    if position in clause = 1
  schlussendlich | zu guter letzt         primary adverbial       also list, summary  "Wir suchten überall. {{Schlussendlich}} fand ihn der Hund."
  im nachhinein                           secondary adverbial     "Er unterschrieb. {{Im Nachhinein}} bereute er es."

connectives signalling conjunction, in the nuclei
  und                                     primary coordinator     also list, joint, sequence, elaboration, result, contrast  "Sie kocht {{und}} er deckt den Tisch."
  nicht (nur | bloß | allein)             primary comment         also antithesis, list  "Sie kann {{nicht nur}} singen, sondern auch tanzen."
  sowohl ... (als | wie) auch             primary coordinator     also list  "Sie kann {{sowohl}} singen {{als auch}} tanzen."
  weder ... noch                          primary coordinator     also list  "Er hat {{weder}} angerufen {{noch}} geschrieben."
  sowie                                   primary coordinator     also list  "Sie putzt die Räume {{sowie}} die Treppe."
  zugleich                                primary adverbial       also list, contrast, circumstance  "Die Preise steigen. {{Zugleich}} sinken die Löhne."
  gleichzeitig                            primary adverbial       also list, contrast, circumstance  "Er telefonierte. {{Gleichzeitig}} rührte er im Topf."
  währenddessen                           primary adverbial       also circumstance  "Sie las. {{Währenddessen}} schlief das Kind."
  unterdessen                             primary adverbial       also circumstance  "Wir warteten. {{Unterdessen}} wurde es dunkel."
  derweil | derweilen                     primary adverbial       also contrast  "Er kochte. Sie deckte {{derweil}} den Tisch."
  in der zwischenzeit                     secondary adverbial     also circumstance  "Die Mutter arbeitet. {{In der Zwischenzeit}} spielt das Kind."
  geschweige (denn)?                      primary coordinator     "Er kann kaum gehen, {{geschweige denn}} laufen."
  teils ... teils                         primary adverbial       also list  "{{Teils}} lachten sie, {{teils}} weinten sie."
  parallel dazu | zeitgleich              secondary adverbial     also list, circumstance  "Das Dach wird gedeckt. {{Parallel dazu}} kommen die Fenster."
  zur (gleichen | selben) zeit            secondary adverbial     also circumstance, contrast  "Im Saal wurde getanzt. {{Zur gleichen Zeit}} brannte die Scheune."

connectives signalling list, in the nuclei
  auch                                    primary adverbial       also joint, elaboration, conjunction, evidence  "Die Mieten steigen. {{Auch}} der Strom wird teurer."
  außerdem                                primary adverbial       also joint, conjunction, elaboration  "Es ist zu weit. {{Außerdem}} regnet es."
  zudem                                   primary adverbial       also joint, elaboration, conjunction  "Das Haus ist alt. {{Zudem}} ist es feucht."
  überdies                                primary adverbial       also joint, conjunction  "Er ist klug und {{überdies}} fleißig."
  ferner                                  primary adverbial       also joint  "Wir brauchen Zelte. {{Ferner}} fehlen Decken."  counter "Das liegt in ferner Zukunft."
    if position in clause = 1 or previous word matches "und" | "aber" | "doch" | "denn" | "oder"
  weiterhin                               primary adverbial       "Der Rat billigte den Etat. {{Weiterhin}} wählte er den Vorstand."
  des weiteren | desweiteren              primary adverbial       also joint  "Es gibt Kurse. {{Des Weiteren}} bieten wir Ausflüge an."
  darüber hinaus | darüberhinaus          primary adverbial       also joint, elaboration  "Sie lehrt. {{Darüber hinaus}} schreibt sie Bücher."
  obendrein                               primary adverbial       also conjunction  "Er kam zu spät und war {{obendrein}} frech."
  daneben                                 primary adverbial       "Sie führt den Hof. {{Daneben}} gibt sie Reitstunden."
  zusätzlich                              primary adverbial       "Der Lohn steigt. {{Zusätzlich}} gibt es Urlaub."
  ebenso                                  primary adverbial       also conjunction, joint  "Die Schule ist marode. {{Ebenso}} steht es um die Turnhalle."
  ebenfalls                               primary adverbial       also conjunction, joint  "Anna sagte ab. Paul fehlt {{ebenfalls}}."
  gleichfalls                             primary adverbial       also conjunction  "Der Vater war Schmied, der Sohn wurde es {{gleichfalls}}."
  desgleichen                             primary adverbial       "Die Bauern klagen, {{desgleichen}} die Fischer."
  (ebenso | genauso) wenig | ebensowenig  primary adverbial       "Er raucht nicht. {{Ebenso wenig}} trinkt er."
  (hinzu | dazu) (kommt | kommen | kam | kamen)  secondary predicate     also joint  "Die Kosten sind hoch. {{Hinzu kommt}} der Lärm."  counter "Wie es dazu kam, weiß keiner."
    if position in clause = 1
  noch dazu                               secondary adverbial     "Es war kalt und {{noch dazu}} nass."
  zu allem (überfluss | überfluß | übel)  secondary adverbial     "Der Bus war voll. {{Zu allem Überfluss}} fiel die Heizung aus."
  nicht zuletzt                           secondary adverbial     also elaboration  "Der Park ist schön und {{nicht zuletzt}} kostenlos."
  abgesehen davon | davon abgesehen       secondary adverbial     also concession  "Der Ton ist schlecht. {{Abgesehen davon}} gefällt der Film."
  im übrigen                              secondary adverbial     also joint  "Das ist erledigt. {{Im Übrigen}} danke ich allen."
  erstens                                 primary adverbial       also sequence  "{{Erstens}} ist es teuer."
  zweitens                                primary adverbial       also sequence  "Es ist teuer. {{Zweitens}} ist es hässlich."
  drittens                                primary adverbial       also sequence  "Es ist teuer und hässlich. {{Drittens}} ist es verboten."
  zum einen ... zum (anderen | andern)    primary adverbial       "{{Zum einen}} fehlt Geld, {{zum anderen}} Zeit."
  zum einen                               primary adverbial       "{{Zum einen}} fehlt das Geld."
  zum (anderen | andern)                  primary adverbial       "Geld fehlt. {{Zum anderen}} drängt die Zeit."
  (das gleiche | gleiches | dasselbe | ähnliches) gilt  secondary predicate     "Die Straßen sind schlecht. {{Das Gleiche gilt}} für die Radwege."
  ganz zu schweigen                       secondary adverbial     "Das Dach ist undicht, {{ganz zu schweigen}} vom Keller."
  genauso | gleichermaßen                 primary adverbial       also conjunction  "Die Eltern sind verärgert. {{Genauso}} geht es den Lehrern."
  nebenbei | nebenher                     primary adverbial       also elaboration  "Er studiert. {{Nebenbei}} fährt er Taxi."
  viertens                                primary adverbial       also sequence  "Drei Gründe kennst du. {{Viertens}} fehlt die Zeit."
  zum (ersten | zweiten | dritten)        secondary adverbial     "Es ist teuer. {{Zum Zweiten}} ist es laut."  counter "Er kam zum ersten Mal."
    if position in clause = 1
    and not next word matches "mal"

connectives signalling disjunction, in the nuclei
  oder | oder aber                        primary coordinator     also list, otherwise, interpretation  "Wir fahren ans Meer {{oder}} wir bleiben daheim."
  entweder ... oder                       primary coordinator     "{{Entweder}} du hilfst {{oder}} du gehst."
  beziehungsweise | bzw                   primary coordinator     also restatement  "Sie schreibt {{beziehungsweise}} diktiert den Brief."
  respektive                              primary coordinator     "Man zahlt bar {{respektive}} überweist."
  alternativ                              primary adverbial       "Nimm den Zug. {{Alternativ}} fährt ein Bus."
  sei es ... (sei es | oder)              primary coordinator     "Er fehlt oft, {{sei es}} aus Not, {{sei es}} aus Trägheit."

connectives signalling purpose, in the satellite
  um                                      primary subordinator    also result, reason  "Sie spart, {{um}} ein Rad zu kaufen."  counter "Er kam um acht."
    if rest of sentence contains "zu" | [/.+zu.+n/]
    and (position in clause = 1 or previous word matches "und" | "oder" | "nur" | "auch" | "aber" | "sondern" | "etwa" | "schon" | "allein" | "nicht" or rest of clause contains "zu" | [/.+zu.+n/])
  damit                                   primary subordinator    also reason  "Sprich lauter, {{damit}} dich alle hören."  counter "Was willst du damit?"
    if (position in clause = 1 or previous word matches "und" | "aber" | "doch" | "denn" | "oder" | "nur" | "auch")
    and not next token matches [punctuation] | [best VerbForm=Fin]
    and number of clauses in sentence > 1
    and clause ends with [best VERB | AUX]
  auf (dass | daß)                        primary subordinator    "Wir pflanzen Bäume, {{auf dass}} die Enkel Schatten haben."
  zwecks                                  primary preposition     "{{Zwecks}} Prüfung bleibt der Aufzug stehen."
  halber                                  primary preposition     also reason  "Der Ordnung {{halber}} zählen wir nach."  counter "Ein halber Apfel genügt."
    if not previous word matches "ein" | "mit" | "in" | "auf"
  um ... willen                           primary preposition     also reason  "{{Um}} des Friedens {{willen}} gab sie nach."
  zuliebe                                 primary preposition     also reason  "Den Kindern {{zuliebe}} blieben sie."
  zugunsten | zu gunsten                  secondary preposition   "Er verzichtete {{zugunsten}} seiner Schwester."
  zum (zweck | zwecke)                    secondary preposition   "Die Daten werden {{zum Zweck}} der Abrechnung gespeichert."
  mit dem ziel                            secondary preposition   "Sie trainiert {{mit dem Ziel}}, zu gewinnen."
  (in | mit) der absicht                  secondary preposition   "Er kam {{in der Absicht}}, sich zu versöhnen."
  in der hoffnung                         secondary preposition   also reason  "Sie schrieb ihm {{in der Hoffnung}}, er werde antworten."
  (das)? ziel (ist | war)                 secondary predicate     "Die Straße wird schmaler. {{Ziel ist}} weniger Lärm."  counter "Unser Ziel ist nah."
    if position in sentence = 1

connectives signalling purpose, in the nucleus
  zu (diesem | dem) (zweck | zwecke | behufe)  secondary adverbial     also means  "Wir wollen sparen. {{Zu diesem Zweck}} dämmen wir das Haus."
  dazu                                    primary adverbial       also means, list  "Der Teich soll sauber werden. {{Dazu}} wird er abgelassen."
  hierzu                                  primary adverbial       also means  "Wir messen den Lärm. {{Hierzu}} dient ein Mikrofon."
  hierfür                                 primary adverbial       also elaboration  "Ein Saal wird gebaut. {{Hierfür}} fehlt noch Geld."

connectives signalling means, in the satellite
  indem                                   primary subordinator    also circumstance  "Er spart Strom, {{indem}} er das Licht löscht."
  mittels | vermittels                    primary preposition     "Die Tür wird {{mittels}} einer Karte geöffnet."
  mithilfe | mit hilfe                    primary preposition     "{{Mithilfe}} eines Seils kam sie hinauf."
  anhand                                  primary preposition     also evidence  "{{Anhand}} der Spuren fand man den Dieb."
  durch                                   primary preposition     also cause  "{{Durch}} tägliches Üben wurde sie sicher."

connectives signalling means, in the nucleus
  auf (diese | solche) (art und weise | weise | art)  secondary adverbial     also result  "Sie teilen ein Auto. {{Auf diese Weise}} sparen sie Geld."
  auf diesem (weg | wege)                 secondary adverbial     also result  "Wir schreiben alle an. {{Auf diesem Weg}} erreichen wir jeden."
  nur so                                  secondary adverbial     also condition  "Redet miteinander. {{Nur so}} endet der Streit."  counter "Ich frage nur so."
    if position in clause = 1

connectives signalling elaboration, in the satellite
  zum beispiel | z. b. | z.b.             secondary adverbial     also evidence  "Viele Vögel ziehen fort, {{zum Beispiel}} die Störche."
  beispielsweise                          primary adverbial       also evidence  "Man kann sparen, {{beispielsweise}} beim Heizen."
  etwa                                    primary adverbial       also evidence  "Manche Orte wachsen, {{etwa}} die Kreisstadt."  counter "Es dauert etwa 10 Minuten."
    if not next word matches [number]
  insbesondere                            primary adverbial       also evidence  "Alle leiden, {{insbesondere}} die Alten."
  vor allem                               secondary comment       "Es fehlt an vielem, {{vor allem}} an Zeit."
  besonders                               primary adverbial       also evidence  "Der Frost schadet, {{besonders}} den Reben."
  namentlich                              primary comment         "Einige murrten, {{namentlich}} die Jüngeren."  counter "Er wurde namentlich genannt."
    if position in clause = 1
  unter anderem                           secondary comment       "Sie reist viel, {{unter anderem}} nach Peru."
  und zwar                                primary adverbial       also e-elaboration  "Wir treffen uns, {{und zwar}} am Montag."
  genauer gesagt                          secondary adverbial     also restatement  "Er wohnt im Norden, {{genauer gesagt}} in Husum."
  konkret                                 secondary adverbial     "Es wird gespart. {{Konkret}} entfallen zwei Stellen."  counter "Werde bitte konkret."
    if position in sentence = 1
  im einzelnen                            secondary adverbial     "Das Gesetz ändert viel. {{Im Einzelnen}} gilt Folgendes."
  wobei                                   primary subordinator    also circumstance, concession  "Sie erzählte, {{wobei}} sie oft lachte."  counter "Wobei soll ich helfen?"
    if previous token matches ","
  hierbei                                 primary adverbial       also circumstance  "Das Holz wird gebogen. {{Hierbei}} hilft Dampf."
  sogar                                   primary comment         also evidence, list  "Er half mit. Er blieb {{sogar}} über Nacht."
  mehr noch                               secondary adverbial     also list  "Sie duldet es. {{Mehr noch}}: Sie fördert es."  counter "Ich will mehr noch als du."
    if position in sentence = 1
  zumindest | zum mindesten               primary comment         also concession  "Es wird wärmer, {{zumindest}} im Süden."
  wenigstens                              primary comment         also concession  "Ruf an, {{wenigstens}} am Sonntag."  counter "Sei wenigstens still."
    if position in clause = 1
  (ein | bestes | jüngstes) beispiel      secondary predicate     also evidence  "Vieles verfällt. {{Ein Beispiel}}: der Bahnhof."  counter "Nimm dir ein Beispiel."
    if position in sentence = 1
  (dazu | hierzu) (gehört | gehören | zählt | zählen)  secondary predicate     "Es gibt neue Regeln. {{Dazu gehört}} ein Rauchverbot."
  (insofern | insoweit) (,)? als          primary subordinator    also reason  "Das ist heikel, {{insofern als}} Kinder betroffen sind."
  außer (,)? (dass | daß)                 primary subordinator    also concession  "Alles ging gut, {{außer dass}} es regnete."
  nur (dass | daß)                        primary subordinator    also concession  "Er ist wie sein Vater, {{nur dass}} er mehr redet."
  abgesehen davon (,)? (dass | daß)       secondary subordinator  also concession  "Die Reise war schön, {{abgesehen davon, dass}} ich fror."
  in diesem zusammenhang                  secondary adverbial     "Die Stadt wächst. {{In diesem Zusammenhang}} fehlen Schulen."
  was ... (betrifft | angeht | anbelangt)  secondary comment       also preparation  "{{Was}} das Geld {{betrifft}}, bin ich ratlos."
  insofern | insoweit                     primary subordinator    also condition  "Ich stimme zu, {{insofern}} es nichts kostet."
    if previous token matches ","
    and next word matches "ich" | "du" | "er" | "sie" | "es" | "wir" | "man"

connectives signalling e-elaboration, in the satellite
  nämlich                                 primary adverbial       also elaboration  "Einer fehlt, {{nämlich}} Paul."
  der | die | das                         primary relative        "Das ist der Mann, {{der}} uns half."  counter "Der Mann half uns."
    if previous token matches ","
    and previous word matches [capitalised]
    and not next word matches [capitalised]
  deren | dessen                          primary relative        "Wir trafen eine Frau, {{deren}} Sohn Pilot ist."  counter "Er war sich dessen sicher."
    if previous token matches ","
  welcher | welche | welches | welchen | welchem  primary relative        "Er las den Brief, {{welcher}} auf dem Tisch lag."  counter "Welcher Zug fährt zuerst?"
    if previous token matches ","
    and previous word matches [capitalised]
  (in | an | auf | mit | bei | von | zu | aus | für | über | unter | nach | durch | gegen) (dem | der | denen | den | die | das)  primary relative        "Das ist das Haus, {{in dem}} sie wohnt."  counter "Sie wohnt in dem Haus."
    if previous token matches ","
    and previous word matches [capitalised]
    and not next word matches [capitalised]
  wo                                      primary relative        also circumstance  "Sie zog nach Ulm, {{wo}} ihre Tante lebt."  counter "Wo lebt ihre Tante?"
    if previous token matches ","
    and previous word matches [capitalised]
  wonach                                  primary relative        "Es gilt eine Regel, {{wonach}} jeder zahlt."  counter "Wonach suchst du?"
    if previous token matches ","
  darunter                                primary adverbial       also elaboration  "Viele kamen, {{darunter}} zwei Minister."  counter "Sie leidet darunter."
    if previous token matches ","

connectives signalling interpretation, in the satellite
  damit                                   primary adverbial       also result, cause, evaluation-s, means  "Der Rat hat zugestimmt. {{Damit}} ist der Weg frei."
  womit                                   primary subordinator    also result  "Er sagte ab, {{womit}} der Plan scheiterte."  counter "Womit fangen wir an?"
    if previous token matches ","
  was                                     primary relative        also evaluation-s, elaboration  "Sie kam pünktlich, {{was}} alle überraschte."  counter "Ich weiß, was du meinst."
    if previous token matches ","
    and not previous word matches "das" | "alles" | "etwas" | "nichts" | "dem" | "weiß" | "wissen" | "fragt" | "fragte" | "sagen"
  (das | dies) (bedeutet | bedeutete)     secondary predicate     also result, restatement  "Die Kasse ist leer. {{Das bedeutet}}: kein Fest."
  (das | dies) (zeigt | beweist)          secondary predicate     also evidence  "Alle halfen. {{Das zeigt}}, wie stark das Dorf ist."
  offenbar | offensichtlich               primary comment         "Das Licht ist aus. {{Offenbar}} schläft er."  counter "Der Fehler ist offensichtlich."
    if position in clause = 1
  anscheinend                             primary comment         "Niemand öffnet. {{Anscheinend}} sind sie verreist."
  so gesehen                              secondary adverbial     "Wir sind gesund. {{So gesehen}} geht es uns gut."
  (es)? bleibt (nur)? (zu hoffen | abzuwarten | die frage)  secondary predicate     also evaluation-s  "Der Vertrag steht. {{Bleibt zu hoffen}}, dass er hält."
  fragt sich                              secondary predicate     "Das Geld ist bewilligt. {{Fragt sich}} nur, wann es kommt."  counter "Er fragt sich, wann es kommt."
    if position in sentence = 1
  letztlich | letztendlich | letzten endes  primary adverbial       also summary  "Man stritt um Worte. {{Letztlich}} ging es um Macht."

connectives signalling evaluation-s, in the satellite
  leider                                  primary comment         also concession  "Das Bad schließt. {{Leider}} gibt es keinen Ersatz."  counter "Ich kann leider nicht."
    if position in clause = 1
  zum glück | glücklicherweise            secondary comment       "Der Ast brach. {{Zum Glück}} stand niemand darunter."
  hoffentlich                             primary comment         also interpretation  "Die Saat ist drin. {{Hoffentlich}} regnet es bald."
  zu recht                                secondary comment       "Die Eltern protestieren. {{Zu Recht}}."  counter "Er wurde zu Recht gelobt."
    if position in sentence = 1
  (das ist)? (auch)? gut so               secondary predicate     "Die Straße wird gesperrt. {{Gut so}}."
  schade                                  secondary predicate     "Das Kino schließt. {{Schade}}, es war schön."  counter "Dafür ist es zu schade."
    if position in sentence = 1

connectives signalling restatement, in the satellite
  das heißt | d. h.                       primary adverbial       also interpretation, elaboration  "Er ist Frührentner, {{das heißt}}, er hat Zeit."
  mit (anderen | andern) worten           secondary adverbial     also summary  "Die Kasse ist leer. {{Mit anderen Worten}}: Wir sind pleite."
  anders (gesagt | ausgedrückt | formuliert)  secondary adverbial     "Es eilt nicht. {{Anders gesagt}}: Wir haben Zeit."
  sprich                                  primary adverbial       "Man will straffen, {{sprich}} entlassen."  counter "Sprich bitte lauter."
    if previous token matches ","
  besser gesagt | oder besser gesagt      secondary adverbial     "Er ging, {{besser gesagt}}, er floh."
  im klartext                             secondary adverbial     also interpretation  "Der Etat wird angepasst. {{Im Klartext}}: Es wird gekürzt."
  will (sagen | heißen) | soll heißen     secondary adverbial     "Sie ist eigen, {{will sagen}}, sie ist stur."  counter "Ich will sagen, was ich denke."
    if position in clause = 1

connectives signalling summary, in the satellite
  kurzum                                  secondary adverbial     also restatement  "Es war kalt, nass und teuer. {{Kurzum}}: ein Reinfall."
  kurz (gesagt | und gut)                 secondary adverbial     also restatement  "Er log und stahl. {{Kurz gesagt}}, er war ein Gauner."
  alles in allem                          secondary adverbial     also evaluation-s  "Manches misslang. {{Alles in allem}} war es ein gutes Jahr."
  insgesamt                               secondary adverbial     "Einige Kurse fielen aus. {{Insgesamt}} lief es gut."  counter "Es kamen insgesamt zehn."
    if position in sentence = 1
  zusammenfassend | zusammengefasst       secondary adverbial     "Vieles spricht dafür. {{Zusammenfassend}} rate ich zum Kauf."  counter "Er hat alles zusammengefasst."
    if position in clause = 1
  (unterm | unter dem) strich             secondary adverbial     also interpretation  "Es gab Gewinne und Verluste. {{Unterm Strich}} bleibt wenig."
  fazit                                   secondary predicate     "Wir haben alles geprüft. {{Fazit}}: Es lohnt sich."  counter "Sein Fazit fiel knapp aus."
    if next token matches ":"
  mit einem wort                          secondary adverbial     also restatement  "Sonne, Meer und Ruhe, {{mit einem Wort}}: Urlaub."
