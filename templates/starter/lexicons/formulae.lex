# Set replies, under what they signal. In an example, a dash opens a turn.

formulae signalling agreement
  of course           "— Are you coming? — {{Of course}}!"
  why not             "— Shall we walk? — {{Why not}}?"

formulae signalling disagreement
  not at all          "— Are you tired? — {{Not at all}}."

formulae signalling surprise
  (oh)? really        "— He has won. — {{Really}}?"

formulae signalling indifference
  so what             "— It is late. — {{So what}}?"
