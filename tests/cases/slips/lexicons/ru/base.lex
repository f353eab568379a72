connectives signalling cause, in the satellite
  потому что    primary subordinator  "Мы ушли, {{потому что}} стемнело."
  так как       primary subordinator  "Мы ушли, {{так как}} стемнело."
formulae signalling agreement
  ещё бы
