formulae signalling agreement
  ещё бы             "{{Ещё бы}}!"
formulae signalling surprise
  вот как            "{{Вот как}}!"
  что ты говоришь    "{{Что ты говоришь}}!"
  ну ... что         "{{Ну}} и {{что}}?"
