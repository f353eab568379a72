formulae signalling agreement
  ещё бы
