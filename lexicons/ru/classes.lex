# Russian word classes for the rhetorical parser and the unit segmenter. They are model-labelled.
# A line in brackets matches any form of its lemmas; a plain phrase matches as written.

# Verbs and nouns of saying and writing.
classes signalling speech
  [lemma "говорить" | lemma "сказать" | lemma "заявить" | lemma "заявлять" | lemma "сообщить" | lemma "сообщать"]
  [lemma "отметить" | lemma "отмечать" | lemma "подчеркнуть" | lemma "подчёркивать" | lemma "пояснить" | lemma "пояснять"]
  [lemma "объяснить" | lemma "объяснять" | lemma "добавить" | lemma "добавлять" | lemma "рассказать" | lemma "рассказывать"]
  [lemma "писать" | lemma "написать" | lemma "утверждать" | lemma "напомнить" | lemma "напоминать" | lemma "уточнить"]
  [lemma "уточнять" | lemma "констатировать" | lemma "резюмировать" | lemma "подытожить" | lemma "заключить" | lemma "объявить"]
  [lemma "объявлять" | lemma "обещать" | lemma "пообещать" | lemma "заверить" | lemma "уверять" | lemma "ответить"]
  [lemma "отвечать" | lemma "спросить" | lemma "спрашивать" | lemma "возразить" | lemma "возражать" | lemma "признать"]
  [lemma "признавать" | lemma "признаться" | lemma "предупредить" | lemma "предупреждать" | lemma "указать" | lemma "указывать"]
  [lemma "заметить" | lemma "замечать" | lemma "выразить" | lemma "высказать" | lemma "призвать" | lemma "призывать"]
  [lemma "предложить" | lemma "предлагать" | lemma "советовать" | lemma "посоветовать" | lemma "рекомендовать" | lemma "просить"]
  [lemma "попросить" | lemma "требовать" | lemma "потребовать" | lemma "жаловаться" | lemma "сетовать" | lemma "цитировать"]
  [lemma "комментировать" | lemma "прокомментировать" | lemma "упомянуть" | lemma "упоминать" | lemma "опровергнуть" | lemma "отрицать"]
  [lemma "настаивать" | lemma "воскликнуть" | lemma "кричать" | lemma "шептать" | lemma "повторить" | lemma "передавать"]
  [lemma "говориться" | lemma "сообщаться" | lemma "отмечаться" | lemma "гласить" | lemma "заявление" | lemma "сообщение"]
  [lemma "интервью" | lemma "высказывание" | lemma "цитата" | lemma "доклад" | lemma "пресс-релиз" | lemma "комментарий"]

# Verbs and nouns of thinking, knowing and wishing.
classes signalling thought
  [lemma "думать" | lemma "подумать" | lemma "считать" | lemma "счесть" | lemma "полагать" | lemma "предполагать"]
  [lemma "предположить" | lemma "знать" | lemma "узнать" | lemma "понимать" | lemma "понять" | lemma "верить"]
  [lemma "поверить" | lemma "надеяться" | lemma "сомневаться" | lemma "подозревать" | lemma "догадаться" | lemma "догадываться"]
  [lemma "решить" | lemma "решать" | lemma "помнить" | lemma "вспомнить" | lemma "вспоминать" | lemma "забыть"]
  [lemma "осознать" | lemma "осознавать" | lemma "ожидать" | lemma "рассчитывать" | lemma "опасаться" | lemma "бояться"]
  [lemma "представлять" | lemma "вообразить" | lemma "мечтать" | lemma "убедиться" | lemma "выяснить" | lemma "установить"]
  [lemma "допускать" | lemma "прогнозировать" | lemma "размышлять" | lemma "рассуждать" | lemma "соглашаться" | lemma "согласиться"]
  [lemma "считаться" | lemma "уверенный" | lemma "мнение" | lemma "мысль" | lemma "убеждение" | lemma "уверенность"]
  [lemma "предположение" | lemma "гипотеза" | lemma "надежда" | lemma "сомнение" | lemma "догадка"]

# Verbs of seeing, hearing and feeling.
classes signalling perception
  [lemma "видеть" | lemma "увидеть" | lemma "слышать" | lemma "услышать" | lemma "чувствовать" | lemma "почувствовать"]
  [lemma "ощущать" | lemma "ощутить" | lemma "смотреть" | lemma "посмотреть" | lemma "глядеть" | lemma "взглянуть"]
  [lemma "наблюдать" | lemma "обнаружить" | lemma "обнаруживать" | lemma "разглядеть" | lemma "слушать" | lemma "казаться"]
  [lemma "показаться" | lemma "выглядеть" | lemma "смотреться" | lemma "звучать" | lemma "оказаться" | lemma "оказываться"]
  [lemma "наблюдаться" | lemma "чувствоваться"]

# Words that give the writer's appraisal.
classes signalling evaluative
  [lemma "хороший" | lemma "плохой" | lemma "отличный" | lemma "прекрасный" | lemma "замечательный" | lemma "великолепный"]
  [lemma "чудесный" | lemma "ужасный" | lemma "отвратительный" | lemma "страшный" | lemma "странный" | lemma "удивительный"]
  [lemma "неудивительный" | lemma "интересный" | lemma "любопытный" | lemma "скучный" | lemma "приятный" | lemma "неприятный"]
  [lemma "удобный" | lemma "неудобный" | lemma "полезный" | lemma "бесполезный" | lemma "вредный" | lemma "важный"]
  [lemma "существенный" | lemma "значимый" | lemma "правильный" | lemma "неправильный" | lemma "верный" | lemma "ошибочный"]
  [lemma "разумный" | lemma "глупый" | lemma "логичный" | lemma "справедливый" | lemma "удачный" | lemma "неудачный"]
  [lemma "успешный" | lemma "эффективный" | lemma "идеальный" | lemma "красивый" | lemma "вкусный" | lemma "забавный"]
  [lemma "смешной" | lemma "грустный" | lemma "печальный" | lemma "обидный" | lemma "сомнительный" | lemma "спорный"]
  [lemma "убедительный" | lemma "очевидный" | lemma "понятный" | lemma "непонятный" | lemma "достойный" | lemma "перспективный"]
  [lemma "хорошо" | lemma "плохо" | lemma "отлично" | lemma "прекрасно" | lemma "странно" | lemma "интересно"]
  [lemma "приятно" | lemma "удобно" | lemma "правильно" | lemma "здорово" | lemma "зря" | lemma "жаль"]
  [lemma "увы" | lemma "вполне" | lemma "весьма" | lemma "слишком" | lemma "нравиться" | lemma "понравиться"]
  [lemma "радовать" | lemma "порадовать" | lemma "огорчать" | lemma "разочаровать" | lemma "впечатлять" | lemma "удивлять"]
  [lemma "восхищать" | lemma "повезти" | lemma "успех" | lemma "провал" | lemma "восторг" | lemma "разочарование"]
  [lemma "достоинство" | lemma "недостаток" | lemma "ерунда"]

# Possibility, need and likelihood.
classes signalling modal
  [lemma "мочь" | lemma "смочь" | lemma "уметь" | lemma "хотеть" | lemma "захотеть" | lemma "желать"]
  [lemma "намереваться" | lemma "собираться" | lemma "удаться" | lemma "удаваться" | lemma "прийтись" | lemma "приходиться"]
  [lemma "требоваться" | lemma "следовать" | lemma "должный" | lemma "обязанный" | lemma "вынужденный" | lemma "способный"]
  [lemma "готовый" | lemma "нужный" | lemma "необходимый" | lemma "возможный" | lemma "невозможный" | lemma "можно"]
  [lemma "нельзя" | lemma "надо" | "нужно" | "необходимо" | lemma "возможно" | lemma "вероятно"]
  [lemma "наверняка" | lemma "бы" | lemma "возможность" | lemma "необходимость" | lemma "вероятность"]
  вряд ли
  едва ли

# Verbs of beginning, ending, growing and becoming.
classes signalling change
  [lemma "стать" | lemma "становиться" | lemma "начать" | lemma "начинать" | lemma "начаться" | lemma "начинаться"]
  [lemma "закончить" | lemma "закончиться" | lemma "кончиться" | lemma "завершить" | lemma "завершиться" | lemma "прекратить"]
  [lemma "прекратиться" | lemma "перестать" | lemma "продолжить" | lemma "продолжаться" | lemma "измениться" | lemma "меняться"]
  [lemma "изменить" | lemma "превратиться" | lemma "превращаться" | lemma "появиться" | lemma "появляться" | lemma "возникнуть"]
  [lemma "возникать" | lemma "исчезнуть" | lemma "исчезать" | lemma "вырасти" | lemma "расти" | lemma "возрасти"]
  [lemma "возрастать" | lemma "увеличиться" | lemma "увеличиваться" | lemma "увеличить" | lemma "уменьшиться" | lemma "уменьшаться"]
  [lemma "уменьшить" | lemma "снизиться" | lemma "снижаться" | lemma "снизить" | lemma "повыситься" | lemma "повышаться"]
  [lemma "повысить" | lemma "сократиться" | lemma "сокращаться" | lemma "упасть" | lemma "падать" | lemma "усилиться"]
  [lemma "ослабнуть" | lemma "улучшиться" | lemma "ухудшиться"]

# Words that place an event in time.
classes signalling time_word
  [lemma "сегодня" | lemma "вчера" | lemma "завтра" | lemma "сейчас" | lemma "теперь" | lemma "тогда"]
  [lemma "потом" | lemma "затем" | lemma "сначала" | lemma "сперва" | lemma "ранее" | lemma "прежде"]
  [lemma "давно" | lemma "недавно" | lemma "скоро" | lemma "вскоре" | lemma "сразу" | lemma "вдруг"]
  [lemma "уже" | lemma "снова" | lemma "вновь" | lemma "опять" | lemma "всегда" | lemma "никогда"]
  [lemma "иногда" | lemma "часто" | lemma "редко" | lemma "обычно" | lemma "однажды" | lemma "когда-то"]
  [lemma "накануне" | lemma "впоследствии" | lemma "впервые" | lemma "ныне" | lemma "год" | lemma "век"]
  [lemma "месяц" | lemma "неделя" | lemma "день" | lemma "сутки" | lemma "час" | lemma "минута"]
  [lemma "утро" | lemma "вечер" | lemma "ночь" | lemma "зима" | lemma "весна" | lemma "лето"]
  [lemma "осень" | lemma "эпоха" | lemma "период" | lemma "момент" | lemma "десятилетие" | lemma "столетие"]
  [lemma "январь" | lemma "февраль" | lemma "март" | lemma "апрель" | lemma "май" | lemma "июнь"]
  [lemma "июль" | lemma "август" | lemma "сентябрь" | lemma "октябрь" | lemma "ноябрь" | lemma "декабрь"]
  [lemma "понедельник" | lemma "вторник" | lemma "четверг" | lemma "пятница" | lemma "суббота" | lemma "воскресенье"]
  раньше
  позже
  позднее

# Words of likeness, difference and degree.
classes signalling comparative_word
  [lemma "более" | lemma "менее" | lemma "больше" | lemma "лучше" | lemma "выше" | lemma "ниже"]
  [lemma "вдвое" | lemma "втрое" | lemma "гораздо" | lemma "намного" | lemma "нежели" | lemma "одинаковый"]
  [lemma "одинаково" | lemma "равный" | lemma "аналогичный" | lemma "подобный" | lemma "похожий" | lemma "схожий"]
  [lemma "сходный" | lemma "сопоставимый" | lemma "разный" | lemma "различный" | lemma "иной" | lemma "другой"]
  [lemma "противоположный" | lemma "отличие" | lemma "различие" | lemma "разница" | lemma "сходство" | lemma "сравнение"]
  [lemma "аналогия" | lemma "отличаться" | lemma "различаться" | lemma "совпадать" | lemma "превосходить" | lemma "превышать"]
  [lemma "уступать" | lemma "опережать" | lemma "отставать" | lemma "сравнивать" | lemma "сравнить" | lemma "сопоставить"]
  меньше
  хуже

# Words that point back to earlier text.
classes signalling anaphor
  [lemma "он" | lemma "она" | lemma "оно" | lemma "они" | lemma "этот" | lemma "это"]
  [lemma "тот" | lemma "такой" | lemma "таковой" | lemma "данный" | lemma "указанный" | lemma "перечисленный"]
  [lemma "вышеуказанный" | lemma "вышеупомянутый" | lemma "вышеизложенный" | lemma "оба" | lemma "там" | lemma "туда"]
  [lemma "оттуда" | lemma "здесь" | lemma "тут"]

# Asides that commas set off and that make no unit of their own.
classes signalling parenthetical
  конечно
  разумеется
  безусловно
  несомненно
  естественно
  наверное
  вероятно
  возможно
  видимо
  по-видимому
  очевидно
  пожалуй
  кажется
  похоже
  впрочем
  кстати
  например
  напротив
  наоборот
  правда
  значит
  итак
  следовательно
  соответственно
  наконец
  во-первых
  во-вторых
  в-третьих
  по-моему
  собственно
  скажем
  допустим
  пожалуйста
  может быть
  должно быть
  скорее всего
  к сожалению
  к счастью
  к примеру
  к слову
  в частности
  в общем
  в принципе
  по сути
  как правило
  как известно
  кроме того
  более того
  таким образом
  между прочим
  на мой взгляд
  честно говоря
  так сказать
  по крайней мере
  в свою очередь
  с одной стороны
  с другой стороны
  судя по всему
  казалось бы

# Prepositions that, with a deverbal noun, open a unit of their own in Ru-RSTreebank.
classes signalling deverbal_preposition
  для
  при
  без
  из-за
  ради
  благодаря
  вследствие
  ввиду
  после
  вместо
  вопреки
  согласно
  путём
  посредством
  несмотря на
  невзирая на
  в результате
  в связи с
  в силу
  в случае
  в условиях
  в целях
  с целью
  во избежание
  за счёт
  по причине
  по мере
  при условии
  с учётом
  с помощью
  при помощи
  в зависимости от
  в отличие от
  по сравнению с
  в ответ на
  на фоне
  в ходе
  во время

# Nouns for the text itself and its parts.
classes signalling text_reference
  [lemma "рисунок" | lemma "таблица" | lemma "раздел" | lemma "глава" | lemma "параграф" | lemma "статья"]
  [lemma "схема" | lemma "график" | lemma "диаграмма" | lemma "формула" | lemma "приложение" | lemma "пример"]
  [lemma "иллюстрация" | lemma "фото" | lemma "фотография" | lemma "страница" | lemma "пункт" | lemma "абзац"]
  [lemma "листинг" | lemma "список" | lemma "сноска" | lemma "примечание" | lemma "уравнение" | lemma "теорема"]
  [lemma "лемма" | lemma "пост" | lemma "обзор" | lemma "скриншот"]
  рис
  табл
  см
  стр
