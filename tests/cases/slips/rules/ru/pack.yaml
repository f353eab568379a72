analyser: rumorph
spelling:
  alphabet: абвгдеёжзийклмнопрстуфхцчшщъыьэюя
  lookalikes: {a: а, c: с, e: е, o: о, p: р}
  fold: {ё: е}
signals:
  formulae: [agreement, surprise]
relations:
  lexicon: connectives
  mononuclear: [cause, condition, evidence]
  multinuclear: [contrast]
tasks:
  formulae:
    labels: [formula]
    models:
      default: {on: clause}
