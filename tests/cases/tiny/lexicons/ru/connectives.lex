connectives signalling cause, in the satellite
  потому (,)? что    primary subordinator   also evidence
  так как            primary subordinator
  по [ADJF, datv] причине   secondary adverbial
connectives signalling condition, in the satellite
  если ... , то      primary subordinator
  если               primary subordinator
  раз                primary subordinator
    if position in clause = 1
connectives signalling sequence, in the nuclei
  раз                secondary adverbial
    if next word matches "два"
  потом | затем      primary adverbial
  а потом            primary coordinator
connectives signalling evidence, in the nucleus
  потому             primary adverbial
