# The public corpora that `ritor data get` brings, and how it lays them out. docs/data.md explains each setting.
address: https://raw.githubusercontent.com
sources:
  - title: RusDraCor, 212 Russian plays
    licence: CC0; the source texts of 33 plays are CC BY-SA 3.0
    repository: dracor-org/rusdracor
    commit: b178c0401ffcf58b209104e90e38ff718f188fd8
    parts:
      - folder: plays/ru
        sha256: 0f970a710bf1ada8505a68610afe48eb0e58d3398f90c7be85ef23e08d21924f
        make: {files: tei}
        extension: xml
        names: [afinogenov-mashenka, andreyev-k-zvezdam, andreyev-mysl, andreyev-ne-ubiy, artsybashev-revnost,
          babel-marija, babel-zakat, belsky-skazanie-o-nevidimom-grade-kitezhe, blok-balaganchik,
          blok-korol-na-ploschadi, blok-neznakomka, bulgakov-adam-i-eva, bulgakov-batum, bulgakov-beg,
          bulgakov-dni-turbinyh, bulgakov-ivan-vasilevich, bulgakov-kabala-svjatosh, bulgakov-poloumnyj-zhurden,
          bulgakov-poslednie-dni, bulgakov-vojna-i-mir, bulgakov-zojkina-kvartira, chekhov-chaika, chekhov-djadja-vanja,
          chekhov-ivanov, chekhov-jubilej, chekhov-leshii, chekhov-medved, chekhov-na-bolshoi-doroge,
          chekhov-noch-pered-sudom, chekhov-predlozhenie, chekhov-svadba, chekhov-tatjana-repina,
          chekhov-tragik-ponevole, chekhov-tri-sestry, chekhov-vishnevyi-sad, dashkova-toisiokov,
          ekaterina-vtoraja-iz-zhizni-rjurika, ekaterina-vtoraja-o-vremja, ekaterina-vtoraja-rasstroennaja-semja,
          fonvizin-brigadir, fonvizin-korion, fonvizin-nedorosl, fonvizin-vybor-guvernera, glinka-velzen, gogol-igroki,
          gogol-lakeiskaja, gogol-otryvok, gogol-revizor, gogol-teatralnyi-razezd, gogol-tjazhba,
          gogol-utro-delovogo-cheloveka, gogol-zhenitba, gorky-egor-bulychov-i-drugie, gorky-na-dne,
          gorky-vassa-zheleznova, griboyedov-gore-ot-uma, griboyedov-molodye-suprugi, gumilyov-akteon,
          gumilyov-ditja-allaha, gumilyov-don-zhuan-v-egipte, gumilyov-gondla, kapnist-antigona, kapnist-yabeda,
          kedrin-rembrandt, kheraskov-osvobozhdennaja-moskva, kheraskov-plamena, kheraskov-venecianskaya-monahinya,
          khlebnikov-snezhimochka, khmelnitsky-govorun, khmelnitsky-svetskiy-sluchay, khmelnitsky-vozdushnye-zamki,
          khmelnitsky-vzaimnye-ispytaniya, knyazhnin-chudaki, knyazhnin-didona, knyazhnin-hvastun,
          knyazhnin-neudachnyj-primiritel, knyazhnin-olga, knyazhnin-rosslav, knyazhnin-traur,
          knyazhnin-vadim-novgorodskij, kokoshkin-vospitanie, kropotov-fomushka, krylov-amerikantsy, krylov-filomela,
          krylov-modnaja-lavka, krylov-pirog, krylov-podschipa-ili-trumf, krylov-prokazniki, krylov-sonnyj-poroshok,
          krylov-urok-dochkam, lazhechnikov-okopirovalsya, lensky-horosha-i-durna, lermontov-maskarad,
          lermontov-menschen-und-leidenschaften, lermontov-strannyj-chelovek, leskov-rastochitel, lomonosov-demofont,
          lomonosov-tamira-i-selim, majkov-agriopa, majkov-femist-i-ieronima, mamin-sibirjak-malenkaja-pravda,
          mamin-sibirjak-zolotopromyshlenniki, mayakovsky-banja, mayakovsky-klop, mayakovsky-misteriya-buff,
          merezhkovsky-pavel-pervyj, naydyonov-deti-vanjushina, nekrasov-akter, nekrasov-junost-lomonosova,
          nekrasov-shila-v-meshke-ne-utaish, nekrasov-zabrakovannye, nikolev-samolyubivyj-stihotvorec,
          ostrovsky-bednaja-nevesta, ostrovsky-bednost-ne-porok, ostrovsky-beshenye-dengi, ostrovsky-bespridannitsa,
          ostrovsky-bez-viny-vinovatye, ostrovsky-bogatye-nevesty, ostrovsky-dmitrij-samozvanets-i-vasilij-shujskij,
          ostrovsky-dohodnoe-mesto, ostrovsky-goryachee-serdce, ostrovsky-greh-da-beda-na-kogo-ne-zhivet,
          ostrovsky-groza, ostrovsky-les, ostrovsky-na-bojkom-meste, ostrovsky-na-vsyakogo-mudreca-dovolno-prostoty,
          ostrovsky-ne-ot-mira-sego, ostrovsky-ne-soshlis-harakterami, ostrovsky-ne-tak-zhivi-kak-hochetsya,
          ostrovsky-ne-v-svoi-sani-ne-sadis, ostrovsky-neozhidannyj-sluchaj, ostrovsky-nevolnicy,
          ostrovsky-poslednyaya-zhertva, ostrovsky-pozdnyaya-lyubov, ostrovsky-prazdnichnyj-son-do-obeda,
          ostrovsky-puchina, ostrovsky-semejnaya-kartina, ostrovsky-shutniki, ostrovsky-snegurochka,
          ostrovsky-staryj-drug-luchshe-novyh-dvuh, ostrovsky-svoi-ljudi,
          ostrovsky-svoi-sobaki-gryzutsya-chuzhaya-ne-pristavaj, ostrovsky-trudovoj-hleb, ostrovsky-tyazhelye-dni,
          ostrovsky-utro-molodogo-cheloveka, ostrovsky-v-chuzhom-piru-pohmelje, ostrovsky-voevoda-son-na-volge,
          ostrovsky-volki-i-ovtsy, ostrovsky-vospitannica, ostrovsky-za-chem-pojdesh-to-i-najdesh,
          ozerov-dmitrij-donskoj, petrov-ostrov-mira, pisarev-lukavin, pisarev-naslednica, pisarev-poezdka-v-kronshtadt,
          pisemskij-gorkaja-sudbina, plavilshchikov-ermak-pokoritel-sibiri, plavilshchikov-sgovor-kutejkina,
          prutkov-blondy, prutkov-chereposlov-sirech-frenolog, prutkov-fantaziya, prutkov-oprometchivyj-turka,
          prutkov-spor-drevnih-grecheskih-filosofov, prutkov-srodstvo-mirovyh-sil, pushkin-boris-godunov,
          pushkin-kamenniy-gost, pushkin-mocart-i-saleri, pushkin-pir-vo-vremja-chumy, pushkin-rusalka,
          pushkin-skupoj-rytsar, pushkin-stseny-iz-rytsarskih-vremen, rostopchina-neludimka,
          saltykov-shchedrin-smert-pazuhina, shakhovskoy-ne-lubo-ne-slushai, shakhovskoy-pustodomy,
          shakhovskoy-svoya-semya, shakhovskoy-urok-koketkam, sollogub-chinovnik, sudovshchikov-neslyhannoe-divo,
          sukhovo-kobylin-delo, sukhovo-kobylin-smert-tarelkina, sukhovo-kobylin-svadba-krechinskogo,
          sumarokov-artistona, sumarokov-chudovischi, sumarokov-dimitrij-samozvanets, sumarokov-gamlet, sumarokov-horev,
          sumarokov-opekun, sumarokov-pridanoe-obmanom, sumarokov-pustaja-ssora, sumarokov-rogonosets-po-voobrazheniju,
          sumarokov-semira, sumarokov-sinav-i-truvor, sumarokov-ssora-u-muzha-s-zhenoj, sumarokov-tresotinius,
          sumarokov-vzdorschitsa, tolstoy-smert-ioanna-groznogo, tolstoy-tsar-boris, tolstoy-tsar-fedor-ioannovich,
          tolstoy-vlast-tmy, tolstoy-zhivoy-trup, tretyakov-protivogazy, turgenev-gde-tonko-tam-i-rvetsja,
          turgenev-holostjak, turgenev-mesjats-v-derevne, turgenev-nahlebnik, turgenev-neostorozhnost,
          turgenev-provintsialka, turgenev-razgovor-na-bolshoj-doroge, turgenev-vecher-v-sorrente,
          turgenev-zavtrak-u-predvoditelja, zagoskin-blagorodnyj-teatr]

  - title: GerDraCor, 4 German plays
    licence: CC0; the source texts are CC BY 3.0 DE
    repository: dracor-org/gerdracor
    commit: 1a985284303b4338acb7a6deb51d4c81cc621d2e
    parts:
      - folder: plays/de
        sha256: 23f2d22fa62403b4f74665db54a5f78a6a5e41a4b2fdbda5e8cfc381aad1bcc2
        make: {files: tei}
        extension: xml
        names: [lessing-minna-von-barnhelm, schnitzler-liebelei, schnitzler-reigen, wedekind-fruehlings-erwachen]

  - title: RusLit, 66 works of Russian fiction
    licence: public domain
    repository: d0rj/RusLit
    commit: 4509680428729da225a73a22008133660f92bb7e
    parts:
      - folder: prose/ru-fiction/Blok
        sha256: f958f614d17bbe0d0930b9a9d85b2b745986b202b5d3bf88c1c48d581dfd87a4
        make: {files: prose/Blok}
        extension: txt
        names: [Сограждане]
      - folder: prose/ru-fiction/Bryusov
        sha256: 4fbaab4ef2c7c80f1e2da5936e65a1e42b96c029b94f64ee60fe18b25a1a3b69
        make: {files: prose/Bryusov}
        extension: txt
        names: [Дитя и безумец]
      - folder: prose/ru-fiction/Chekhov
        sha256: 5bbf442e9ab93a452272ec759172bb4f008db67dca8b11c54ba0bac45ab38ef7
        make: {files: prose/Chekhov}
        extension: txt
        names: [Агафья, Анюта, Аптекарша, "Ах, зубы", Баран и барышня, Барыня, Беглец, Беззащитное существо,
          Брак по расчёту, Брожение умов, В вагоне, В потёмках, Ведьма, Винт, Глупый француз, Гость, Гусев, Дачники,
          Двадцать девятое июня, День за городом, Детвора, Дипломат, Дорогая собака, Дочь Альбиона, Дуэль,
          Злоумышленник, Лошадиная фамилия, Налим, Пересолил, Смерть чиновника, Толстый и тонкий, Тоска, Хамелеон,
          Хирургия]
      - folder: prose/ru-fiction/Dostoevsky
        sha256: e9cfb6b5ad172464e40da844ad6c9db79876592dfaa7df16aaa436b48f79c580
        make: {files: prose/Dostoevsky}
        extension: txt
        names: [Бобок, Село Степанчиково и его обитатели, Слабое сердце, Честный вор]
      - folder: prose/ru-fiction/Gogol
        sha256: 78f2ca9470da88dc7f7ec2e678c9e3916145afedb760e8bba4153a43a5644b31
        make: {files: prose/Gogol}
        extension: txt
        names: [Коляска]
      - folder: prose/ru-fiction/Gorky
        sha256: fcc7ba08297502d5d20704ed43973b4b56cd0b7d7e851e5332c43d70eaf38301
        make: {files: prose/Gorky}
        extension: txt
        names: [Бывшие люди, В степи, Дело с застёжками, Детство, Ледоход, "Ма-аленькая!...", На плотах, Озорник,
          Рождение человека, Скуки ради, Страсти-мордасти, Челкаш, Ярмарка в Голтве]
      - folder: prose/ru-fiction/Herzen
        sha256: a58d2ca63d47a361e9c1bf2d5f2889811b37ac92fd5d350822f870621935db62
        make: {files: prose/Herzen}
        extension: txt
        names: [Мимоездом]
      - folder: prose/ru-fiction/Lermontov
        sha256: 7f43f07b6d45f1b88369a76953105a96f7c0eb1a96b5651d1b7f6b541add996d
        make: {files: prose/Lermontov}
        extension: txt
        names: [Штосс]
      - folder: prose/ru-fiction/Tolstoy
        sha256: 86d1d48b7dc67cb075949c5db52256e43deba2cb74d3d50c951657d598b79602
        make: {files: prose/Tolstoy}
        extension: txt
        names: [Два гусара, Записки маркера, Казаки, Корней Васильев, Праведный судья,
          Работник Емельян и пустой барабан, Севастополь в августе 1855 года, Три смерти, Ягоды]
      - folder: prose/ru-fiction/Turgenev
        sha256: 7da0f34272b1d0f20a34d86b99018ed8ac378a3713e6797613cb4b7aa671f143
        make: {files: prose/Turgenev}
        extension: txt
        names: [Яков Пасынков]

  - title: The formula list of Gerasimenko et al.
    licence: none stated; credit the authors
    repository: kategerasimenko/discourse_formulas_project
    commit: 72ce5c045dfd2004ea997a8bb8523422efaa8b25
    parts:
      - folder: formulae
        sha256: 9d9762aa584f77e4db98370b0ce2f716a6993ee32a7b20a3b027e61c5c747962
        make:
          table:
            path: get_lists/formula_list.csv
            sha256: a1483b3920f945f7bd1bd55ed684c469df1c44e71e6f984df5943e6e53037170
            separator: ";"
            columns: [document, left context, formula]
            # Three more plays are held out, for scoring only.
            rows_of: [Puzhaeva_Piskunova_Arbuzov_Gody_stranstviy, Puzhaeva_Piskunova_arbuzov_Moy_Bedny_Marat,
              Puzhaeva_Turgenev_Razgovor_na_bolshoy_doroge, Puzhaeva_Гоголь. Женитьба,
              Puzhaeva_Гоголь. Утро делового человека, Puzhaeva_Горин. Тот самый Мюнхгаузен,
              Puzhaeva_Тургенев. Где тонко там и рвется, Puzhaeva_Тургенев. Месяц в делевне,
              Vinyar_Ershov_boguslavskiy_Lyubov_Lyudey, Vinyar_Ershov_nesravnenny_Nakonechnikov,
              Vinyar_Ershov_vampilov_Dom_Oknami_V_Pole, Vinyar_Gerasimenko_arbuzov_Alexey_Skazki_Starogo_Arbata,
              Vinyar_Вампилов. Прошлым летом в Чулимске, Vinyar_Дурненков. Легкие люди, Vinyar_Дурненков. Север,
              Vinyar_Жанайдаров. Беруши, Тургенев. Вечер в Сорренте]
        extension: csv
        names: [formula_list]
      - folder: formulae/gold
        sha256: 5e478ec37150ee3547e0883155b30e97e36fafde18ff39139c35709e9c5d3335
        make:
          gold:
            language: ru
            task: formulae
            list: formulae/formula_list.csv
            plays: plays/ru
            texts:
              gogol-utro-delovogo-cheloveka:
                document: Puzhaeva_Гоголь. Утро делового человека
              gogol-zhenitba:
                document: Puzhaeva_Гоголь. Женитьба
                remove: [[118283, 118289]]
              turgenev-gde-tonko-tam-i-rvetsja:
                document: Puzhaeva_Тургенев. Где тонко там и рвется
                add: [[102609, 102624]]
              turgenev-mesjats-v-derevne:
                document: Puzhaeva_Тургенев. Месяц в делевне
                remove: [[16987, 17011]]
                add: [[17085, 17109], [55193, 55210]]
              turgenev-razgovor-na-bolshoj-doroge:
                document: Puzhaeva_Turgenev_Razgovor_na_bolshoy_doroge
                remove: [[2004, 2029]]
              turgenev-vecher-v-sorrente:
                document: Тургенев. Вечер в Сорренте
        extension: txt

  - title: Ru-RSTreebank, news and blogs
    licence: CC BY-NC-SA 4.0 (non-commercial)
    repository: tchewik/bilingualrsp
    commit: d11e9a37847239f9f2a4cf6b2c8dec148fe0bd4d
    parts:
      - folder: rst/ru/train
        sha256: 5b6481003cd9e9caddff597bb58456bf1898e0bbd3408dea59408b0c0137f6ba
        make: &treebank
          archive:
            path: data/rurstb_rs3.zip
            sha256: 022be277b127f56ccc6462841b0f08a35e03cd3eade5394cb5bb8afdb122e142
            folders: [rurstb_rs3]
        extension: rs3
        starting: train.
      - folder: rst/ru/test
        sha256: 2df21bafd8e8a27d038224878b0925da5a5cee5944047f2d0f5e843c1e236c76
        make: *treebank
        extension: rs3
        starting: test.

  - title: Ru-RSTreebank 1.0, 172 documents
    licence: CC BY-NC-SA 4.0 (non-commercial)
    repository: tchewik/isanlp_rst
    commit: 85795808904ffa5d980e3cd56f5bf64b51e5b8a7
    parts:
      - folder: rst/ru-1.0/rs3
        sha256: 04045cfa94ba27528cbef8f10c32eb51b5a4dd2a544740da74221121714f7cc7
        make:
          archive:
            path: src/maintenance/corpus/RuRsTreebank_full_corrected.zip
            sha256: af2530f5ae6ac1d1f293e1e4a7134310fabf5fdc983da25c836ccfa643f41b8e
            folders: [news1/news1_rs3, sci_comp/sci_comp_rs3, sci_ling/sci_ling_rs3]
        extension: rs3
        names: &documents [news1_10, news1_11, news1_12, news1_13, news1_15, news1_16, news1_17, news1_18, news1_19,
          news1_2, news1_20, news1_21, news1_22, news1_23, news1_24, news1_25, news1_26, news1_27, news1_29, news1_3,
          news1_30, news1_31, news1_32, news1_33, news1_34, news1_35, news1_36, news1_37, news1_38, news1_39, news1_4,
          news1_40, news1_41, news1_43, news1_44, news1_45, news1_46, news1_47, news1_48, news1_49, news1_5, news1_50,
          news1_51, news1_52, news1_53, news1_54, news1_55, news1_57, news1_58, news1_59, news1_6, news1_60, news1_61,
          news1_62, news1_63, news1_64, news1_65, news1_66, news1_67, news1_68, news1_69, news1_7, news1_71, news1_72,
          news1_73, news1_74, news1_75, news1_76, news1_77, news1_78, news1_79, news1_8, news1_9, sci.comp_1,
          sci.comp_10, sci.comp_12, sci.comp_13, sci.comp_14, sci.comp_15, sci.comp_16, sci.comp_17, sci.comp_18,
          sci.comp_19, sci.comp_20, sci.comp_21, sci.comp_22, sci.comp_25, sci.comp_26, sci.comp_27, sci.comp_28,
          sci.comp_29, sci.comp_3, sci.comp_30, sci.comp_31, sci.comp_32, sci.comp_33, sci.comp_34, sci.comp_35,
          sci.comp_36, sci.comp_37, sci.comp_38, sci.comp_39, sci.comp_4, sci.comp_40, sci.comp_41, sci.comp_42,
          sci.comp_43, sci.comp_44, sci.comp_45, sci.comp_46, sci.comp_47, sci.comp_48, sci.comp_49, sci.comp_5,
          sci.comp_50, sci.comp_51, sci.comp_52, sci.comp_53, sci.comp_54, sci.comp_6, sci.comp_7, sci.comp_8,
          sci.ling_10, sci.ling_11, sci.ling_12, sci.ling_13, sci.ling_14, sci.ling_16, sci.ling_17, sci.ling_18,
          sci.ling_19, sci.ling_20, sci.ling_21, sci.ling_22, sci.ling_24, sci.ling_25, sci.ling_26, sci.ling_27,
          sci.ling_28, sci.ling_29, sci.ling_3, sci.ling_30, sci.ling_31, sci.ling_32, sci.ling_33, sci.ling_34,
          sci.ling_35, sci.ling_36, sci.ling_37, sci.ling_38, sci.ling_39, sci.ling_4, sci.ling_42, sci.ling_43,
          sci.ling_45, sci.ling_46, sci.ling_47, sci.ling_48, sci.ling_49, sci.ling_5, sci.ling_50, sci.ling_51,
          sci.ling_52, sci.ling_53, sci.ling_54, sci.ling_55, sci.ling_57, sci.ling_58, sci.ling_6, sci.ling_7,
          sci.ling_8, sci.ling_9]
      - folder: rst/ru-1.0/txt
        sha256: c4fb2b32122a045d33329159b5d22f2fa4e813a65b4aff3583a62ca2cda34c44
        make:
          archive:
            path: src/maintenance/corpus/RuRsTreebank_full_corrected.zip
            sha256: af2530f5ae6ac1d1f293e1e4a7134310fabf5fdc983da25c836ccfa643f41b8e
            folders: [news1/news1_txt, sci_comp/sci_comp_txt, sci_ling/sci_ling_txt]
        extension: txt
        names: *documents

  - title: Potsdam Commentary Corpus 2.2
    licence: CC BY-NC-SA 4.0 (non-commercial)
    repository: PeterBourgonje/pcc2.2
    commit: 8fdbe67ead5d33886f913f2416ba3f56ed6069e5
    parts:
      - folder: rst/de/train
        sha256: 36890f161bc66e534bdc6edba914e5d6ca539a902165e60fe4f264f70f000663
        make: {files: rst}
        extension: rs3
        names: &potsdam_train [maz-00001, maz-00002, maz-10110, maz-10175, maz-10205, maz-10207, maz-10374, maz-10423, maz-10503,
          maz-10575, maz-10652, maz-10902, maz-11177, maz-11279, maz-11280, maz-11299, maz-11318, maz-11507, maz-11544,
          maz-11670, maz-11735, maz-11766, maz-11916, maz-12084, maz-12188, maz-12383, maz-12473, maz-12510, maz-12576,
          maz-12666, maz-12976, maz-13015, maz-13125, maz-13153, maz-13311, maz-13507, maz-13758, maz-13915, maz-13946,
          maz-14047, maz-14055, maz-14071, maz-14072, maz-14172, maz-1423, maz-14384, maz-14399, maz-14422, maz-1453,
          maz-14590, maz-14654, maz-14792, maz-14813, maz-14841, maz-14853, maz-14881, maz-15155, maz-15209, maz-15347,
          maz-15545, maz-15609, maz-15702, maz-15734, maz-15970, maz-16153, maz-16177, maz-16250, maz-16294, maz-16353,
          maz-16360, maz-16590, maz-1679, maz-16987, maz-17062, maz-17091, maz-17242, maz-17254, maz-17300, maz-17539,
          maz-1757, maz-17664, maz-17673, maz-17698, maz-17706, maz-17953, maz-18006, maz-18160, maz-18171, maz-1818,
          maz-18333, maz-18354, maz-18377, maz-18454, maz-18480, maz-18712, maz-18750, maz-18912, maz-18914, maz-18945,
          maz-19012, maz-19074, maz-19150, maz-19295, maz-19372, maz-19436, maz-19442, maz-19501, maz-2316, maz-2609,
          maz-2611, maz-2669, maz-3073, maz-3080, maz-3110, maz-3277, maz-7053, maz-7071, maz-7220, maz-7690, maz-7967,
          maz-7969, maz-8134, maz-8288, maz-8361, maz-8509, maz-8563, maz-8586, maz-8665, maz-8727, maz-8838, maz-8981,
          maz-9207, maz-9335, maz-9521, maz-9538, maz-9612, maz-9650, maz-9725, maz-9782, maz-9852, maz-9884, maz-9891]
      - folder: rst/de/test
        sha256: 5c0922a38758492507b0a047a9a87ee50ee2451cb7b23f98c5f0162db09581e6
        make: {files: rst}
        extension: rs3
        names: &potsdam_test [maz-3367, maz-3377, maz-3415, maz-3547, maz-4031, maz-4181, maz-4282, maz-4403, maz-4428, maz-4472,
          maz-4636, maz-4794, maz-4959, maz-5007, maz-5010, maz-5012, maz-5039]
      - folder: connectives/de/train
        make: {marked: {texts: primary-data, positions: labels/de/connectives.tsv}}
        extension: txt
        names: *potsdam_train
      - folder: connectives/de/test
        make: {marked: {texts: primary-data, positions: labels/de/connectives.tsv}}
        extension: txt
        names: *potsdam_test

  - title: GUM 9.1, without its reddit texts
    licence: annotations CC BY 4.0; the texts vary, and some are non-commercial
    repository: amir-zeldes/gum
    commit: b153503b71b727a65d44f89ecbfd9146dd73911f
    parts:
      - folder: rst/en/train
        sha256: 47ea11195b5a8b69c0db4c2c2efa20eedfa9aa891c10a8dfad1d35aba4672960
        make: {files: rst/rstweb}
        extension: rs3
        names: [GUM_academic_art, GUM_academic_census, GUM_academic_economics, GUM_academic_enjambment,
          GUM_academic_epistemic, GUM_academic_games, GUM_academic_huh, GUM_academic_implicature, GUM_academic_lighting,
          GUM_academic_mutation, GUM_academic_replication, GUM_academic_salinity, GUM_academic_theropod,
          GUM_academic_thrones, GUM_bio_bernoulli, GUM_bio_chao, GUM_bio_enfant, GUM_bio_fillmore, GUM_bio_galois,
          GUM_bio_goode, GUM_bio_gordon, GUM_bio_hadid, GUM_bio_higuchi, GUM_bio_holt, GUM_bio_jerome, GUM_bio_marbles,
          GUM_bio_moreau, GUM_bio_nida, GUM_bio_padalecki, GUM_bio_theodorus, GUM_conversation_atoms,
          GUM_conversation_blacksmithing, GUM_conversation_christmas, GUM_conversation_court, GUM_conversation_erasmus,
          GUM_conversation_family, GUM_conversation_gossip, GUM_conversation_scientist, GUM_conversation_vet,
          GUM_conversation_zero, GUM_fiction_claus, GUM_fiction_error, GUM_fiction_frankenstein, GUM_fiction_garden,
          GUM_fiction_giants, GUM_fiction_honour, GUM_fiction_moon, GUM_fiction_oversite, GUM_fiction_pag,
          GUM_fiction_pixies, GUM_fiction_rose, GUM_fiction_sneeze, GUM_fiction_time, GUM_fiction_veronique,
          GUM_fiction_wedding, GUM_interview_ants, GUM_interview_brotherhood, GUM_interview_chomsky,
          GUM_interview_cocktail, GUM_interview_daly, GUM_interview_dungeon, GUM_interview_herrick, GUM_interview_licen,
          GUM_interview_mcguire, GUM_interview_mckenzie, GUM_interview_messina, GUM_interview_onion,
          GUM_interview_peres, GUM_interview_shalev, GUM_interview_stardust, GUM_news_afghan, GUM_news_asylum,
          GUM_news_clock, GUM_news_crane, GUM_news_defector, GUM_news_election, GUM_news_expo, GUM_news_flag,
          GUM_news_hackers, GUM_news_ie9, GUM_news_imprisoned, GUM_news_korea, GUM_news_lanterns, GUM_news_soccer,
          GUM_news_stampede, GUM_news_taxes, GUM_news_warhol, GUM_news_warming, GUM_news_worship, GUM_speech_albania,
          GUM_speech_data, GUM_speech_destiny, GUM_speech_floyd, GUM_speech_humanitarian, GUM_speech_maiden,
          GUM_speech_nixon, GUM_speech_remarks, GUM_speech_school, GUM_speech_telescope, GUM_speech_trump,
          GUM_textbook_alamo, GUM_textbook_anthropology, GUM_textbook_artwork, GUM_textbook_cognition,
          GUM_textbook_entrepreneurship, GUM_textbook_evoethics, GUM_textbook_grit, GUM_textbook_history,
          GUM_textbook_sociology, GUM_textbook_spacetime, GUM_textbook_stats, GUM_vlog_appearance, GUM_vlog_college,
          GUM_vlog_covid, GUM_vlog_exams, GUM_vlog_hair, GUM_vlog_hiking, GUM_vlog_lipstick, GUM_vlog_mermaid,
          GUM_vlog_pizzeria, GUM_vlog_pregnant, GUM_vlog_wine, GUM_voyage_chatham, GUM_voyage_cleveland,
          GUM_voyage_cuba, GUM_voyage_fortlee, GUM_voyage_guadeloupe, GUM_voyage_isfahan, GUM_voyage_lodz,
          GUM_voyage_merida, GUM_voyage_phoenix, GUM_voyage_socotra, GUM_voyage_sydfynske, GUM_voyage_thailand,
          GUM_voyage_tulsa, GUM_voyage_york, GUM_whow_arrogant, GUM_whow_ballet, GUM_whow_basil, GUM_whow_chicken,
          GUM_whow_cupcakes, GUM_whow_elevator, GUM_whow_flirt, GUM_whow_glowstick, GUM_whow_languages,
          GUM_whow_packing, GUM_whow_parachute, GUM_whow_procrastinating, GUM_whow_quidditch, GUM_whow_quinoa,
          GUM_whow_skittles]
      - folder: rst/en/test
        sha256: 22a7c1837121b07088c3ce850e61eae9bafe312094072840f0d4a4541d292bef
        make: {files: rst/rstweb}
        extension: rs3
        names: [GUM_academic_discrimination, GUM_academic_eegimaa, GUM_bio_dvorak, GUM_bio_jespersen,
          GUM_conversation_lambada, GUM_conversation_retirement, GUM_fiction_falling, GUM_fiction_teeth,
          GUM_interview_hill, GUM_interview_libertarian, GUM_news_nasa, GUM_news_sensitive, GUM_speech_austria,
          GUM_speech_newzealand, GUM_textbook_chemistry, GUM_textbook_union, GUM_vlog_london, GUM_vlog_studying,
          GUM_voyage_oakland, GUM_voyage_vavau, GUM_whow_cactus, GUM_whow_mice]

  - title: The GUM Discourse Treebank, as DISRPT 2025 gives it, without its reddit texts
    licence: annotations CC BY 4.0; some texts are non-commercial
    repository: disrpt/sharedtask2025
    commit: 30efe3716d6ff31ef583ab0103caccffba78286c
    parts:
      - folder: connectives/en/train
        make: {connectives: data/eng.pdtb.gum/eng.pdtb.gum_train.conllu}
        extension: txt
        names: [GUM_academic_art, GUM_academic_census, GUM_academic_economics, GUM_academic_enjambment,
          GUM_academic_epistemic, GUM_academic_games, GUM_academic_huh, GUM_academic_implicature, GUM_academic_lighting,
          GUM_academic_mutation, GUM_academic_replication, GUM_academic_salinity, GUM_academic_theropod,
          GUM_academic_thrones, GUM_bio_bernoulli, GUM_bio_chao, GUM_bio_enfant, GUM_bio_fillmore, GUM_bio_galois,
          GUM_bio_goode, GUM_bio_gordon, GUM_bio_hadid, GUM_bio_higuchi, GUM_bio_holt, GUM_bio_jerome, GUM_bio_marbles,
          GUM_bio_moreau, GUM_bio_nida, GUM_bio_padalecki, GUM_bio_theodorus, GUM_conversation_atoms,
          GUM_conversation_blacksmithing, GUM_conversation_christmas, GUM_conversation_erasmus, GUM_conversation_family,
          GUM_conversation_gossip, GUM_conversation_scientist, GUM_conversation_toys, GUM_conversation_vet,
          GUM_conversation_zero, GUM_court_carpet, GUM_court_fire, GUM_court_prince, GUM_court_property,
          GUM_essay_distraction, GUM_essay_dividends, GUM_essay_food, GUM_essay_ghost, GUM_essay_sexlife,
          GUM_fiction_claus, GUM_fiction_error, GUM_fiction_frankenstein, GUM_fiction_garden, GUM_fiction_giants,
          GUM_fiction_moon, GUM_fiction_oversite, GUM_fiction_pag, GUM_fiction_pixies, GUM_fiction_rose,
          GUM_fiction_sneeze, GUM_fiction_time, GUM_fiction_veronique, GUM_fiction_wedding, GUM_interview_ants,
          GUM_interview_brotherhood, GUM_interview_chomsky, GUM_interview_cocktail, GUM_interview_daly,
          GUM_interview_dungeon, GUM_interview_herrick, GUM_interview_licen, GUM_interview_mcguire,
          GUM_interview_mckenzie, GUM_interview_messina, GUM_interview_onion, GUM_interview_peres, GUM_interview_shalev,
          GUM_interview_stardust, GUM_letter_conference, GUM_letter_flood, GUM_letter_gorbachev, GUM_letter_marcie,
          GUM_letter_marcie2, GUM_letter_marcie3, GUM_letter_roomers, GUM_letter_zora, GUM_news_afghan, GUM_news_asylum,
          GUM_news_clock, GUM_news_crane, GUM_news_defector, GUM_news_election, GUM_news_expo, GUM_news_flag,
          GUM_news_hackers, GUM_news_ie9, GUM_news_imprisoned, GUM_news_korea, GUM_news_lanterns,
          GUM_news_questionnaire, GUM_news_soccer, GUM_news_stampede, GUM_news_taxes, GUM_news_warhol, GUM_news_warming,
          GUM_news_worship, GUM_podcast_addiction, GUM_podcast_brave, GUM_podcast_collaboration, GUM_podcast_llms,
          GUM_podcast_movie, GUM_podcast_pandemic, GUM_speech_albania, GUM_speech_data, GUM_speech_destiny,
          GUM_speech_floyd, GUM_speech_humanitarian, GUM_speech_maiden, GUM_speech_nixon, GUM_speech_remarks,
          GUM_speech_school, GUM_speech_telescope, GUM_speech_trump, GUM_textbook_alamo, GUM_textbook_anthropology,
          GUM_textbook_artwork, GUM_textbook_cognition, GUM_textbook_entrepreneurship, GUM_textbook_evoethics,
          GUM_textbook_grit, GUM_textbook_history, GUM_textbook_sociology, GUM_textbook_spacetime, GUM_textbook_stats,
          GUM_vlog_appearance, GUM_vlog_college, GUM_vlog_covid, GUM_vlog_exams, GUM_vlog_hair, GUM_vlog_hiking,
          GUM_vlog_lipstick, GUM_vlog_mermaid, GUM_vlog_pizzeria, GUM_vlog_pregnant, GUM_vlog_wine, GUM_voyage_chatham,
          GUM_voyage_cleveland, GUM_voyage_cuba, GUM_voyage_fortlee, GUM_voyage_guadeloupe, GUM_voyage_isfahan,
          GUM_voyage_lodz, GUM_voyage_merida, GUM_voyage_phoenix, GUM_voyage_socotra, GUM_voyage_sydfynske,
          GUM_voyage_thailand, GUM_voyage_tulsa, GUM_voyage_york, GUM_whow_arrogant, GUM_whow_ballet, GUM_whow_basil,
          GUM_whow_chicken, GUM_whow_cupcakes, GUM_whow_elevator, GUM_whow_flirt, GUM_whow_glowstick,
          GUM_whow_languages, GUM_whow_packing, GUM_whow_parachute, GUM_whow_procrastinating, GUM_whow_quidditch,
          GUM_whow_quinoa, GUM_whow_skittles]
      - folder: connectives/en/test
        make: {connectives: data/eng.pdtb.gum/eng.pdtb.gum_test.conllu}
        extension: txt
        names: [GUM_academic_discrimination, GUM_academic_eegimaa, GUM_bio_dvorak, GUM_bio_jespersen,
          GUM_conversation_lambada, GUM_conversation_retirement, GUM_court_insanity, GUM_court_mitigation,
          GUM_essay_fear, GUM_essay_system, GUM_fiction_falling, GUM_fiction_teeth, GUM_interview_hill,
          GUM_interview_libertarian, GUM_letter_attorney, GUM_letter_mandela, GUM_news_nasa, GUM_news_sensitive,
          GUM_podcast_bezos, GUM_podcast_multitasking, GUM_speech_austria, GUM_speech_newzealand,
          GUM_textbook_chemistry, GUM_textbook_union, GUM_vlog_london, GUM_vlog_studying, GUM_voyage_oakland,
          GUM_voyage_vavau, GUM_whow_cactus, GUM_whow_mice]

  - title: UD Russian-Taiga, dev and test
    licence: CC BY-SA 4.0
    repository: UniversalDependencies/UD_Russian-Taiga
    commit: 3c64a056edcd5c6e2c29b3724d973729c354e016
    parts:
      - folder: ud
        sha256: 1c89e5a894d0905578b9ad3f0ff4459a2f9ca488f7cf10bf70490198607d32ed
        make: {files: ""}
        extension: conllu
        names: [ru_taiga-ud-dev, ru_taiga-ud-test]

  - title: UD German-GSD, dev and test
    licence: CC BY-SA 4.0
    repository: UniversalDependencies/UD_German-GSD
    commit: 297fcf350481058d0737a27f0f8fd03b2eadd67a
    parts:
      - folder: ud
        sha256: 48650744fcab372d8fa9a625391a3c4d04f6737e24735d8366048bef7518852a
        make: {files: ""}
        extension: conllu
        names: [de_gsd-ud-dev, de_gsd-ud-test]

  - title: UD English-EWT, dev and test
    licence: CC BY-SA 4.0
    repository: UniversalDependencies/UD_English-EWT
    commit: 15d613d8447b3478787d4c278730a1e48a945efb
    parts:
      - folder: ud
        sha256: 6cb68c4445027542699941240e365bf98ff9fd1b2ca3d1261a35a66008beb089
        make: {files: ""}
        extension: conllu
        names: [en_ewt-ud-dev, en_ewt-ud-test]

  - title: Connective-Lex, 3 lexicons
    licence: CC BY-NC-SA 4.0 (non-commercial)
    repository: discourse-lab/Connective-Lex.info
    commit: d45dab0b12fd4a25d96be4ca5210758d76f9edf7
    parts:
      - folder: dimlex
        sha256: 060a265790af0de0e00a635027707d1fabc0aeb30e92d154d04198647b1761b6
        make: {files: Web app/xml}
        extension: xml
        names: [Ru_XML, dimlex, eng-dimlex]
