# A ticket is worth the length of the shortest way between its towns.
pieces:
  gullhaven_to_kingsmoot:
    is: ticket
    name: Gullhaven to Kingsmoot
    picture: railways/tickets_gullhaven_to_kingsmoot.svg
    has: {start: gullhaven, goal: kingsmoot, worth: 8}
  gullhaven_to_ironby:
    is: ticket
    name: Gullhaven to Ironby
    picture: railways/tickets_gullhaven_to_ironby.svg
    has: {start: gullhaven, goal: ironby, worth: 9}
  gullhaven_to_reedmouth:
    is: ticket
    name: Gullhaven to Reedmouth
    picture: railways/tickets_gullhaven_to_reedmouth.svg
    has: {start: gullhaven, goal: reedmouth, worth: 7}
  pinecroft_to_barlow:
    is: ticket
    name: Pinecroft to Barlow
    picture: railways/tickets_pinecroft_to_barlow.svg
    has: {start: pinecroft, goal: barlow, worth: 9}
  pinecroft_to_coldwell:
    is: ticket
    name: Pinecroft to Coldwell
    picture: railways/tickets_pinecroft_to_coldwell.svg
    has: {start: pinecroft, goal: coldwell, worth: 8}
  pinecroft_to_puffin:
    is: ticket
    name: Pinecroft to Puffin
    picture: railways/tickets_pinecroft_to_puffin.svg
    has: {start: pinecroft, goal: puffin, worth: 7}
  highfell_to_reedmouth:
    is: ticket
    name: Highfell to Reedmouth
    picture: railways/tickets_highfell_to_reedmouth.svg
    has: {start: highfell, goal: reedmouth, worth: 7}
  highfell_to_amberport:
    is: ticket
    name: Highfell to Amberport
    picture: railways/tickets_highfell_to_amberport.svg
    has: {start: highfell, goal: amberport, worth: 9}
  highfell_to_saltings:
    is: ticket
    name: Highfell to Saltings
    picture: railways/tickets_highfell_to_saltings.svg
    has: {start: highfell, goal: saltings, worth: 7}
  coldwell_to_barlow:
    is: ticket
    name: Coldwell to Barlow
    picture: railways/tickets_coldwell_to_barlow.svg
    has: {start: coldwell, goal: barlow, worth: 7}
  coldwell_to_millbeck:
    is: ticket
    name: Coldwell to Millbeck
    picture: railways/tickets_coldwell_to_millbeck.svg
    has: {start: coldwell, goal: millbeck, worth: 8}
  northlight_to_kingsmoot:
    is: ticket
    name: Northlight to Kingsmoot
    picture: railways/tickets_northlight_to_kingsmoot.svg
    has: {start: northlight, goal: kingsmoot, worth: 7}
  northlight_to_amberport:
    is: ticket
    name: Northlight to Amberport
    picture: railways/tickets_northlight_to_amberport.svg
    has: {start: northlight, goal: amberport, worth: 7}
  northlight_to_tarnhead:
    is: ticket
    name: Northlight to Tarnhead
    picture: railways/tickets_northlight_to_tarnhead.svg
    has: {start: northlight, goal: tarnhead, worth: 8}
  saltings_to_foxley:
    is: ticket
    name: Saltings to Foxley
    picture: railways/tickets_saltings_to_foxley.svg
    has: {start: saltings, goal: foxley, worth: 10}
  saltings_to_ironby:
    is: ticket
    name: Saltings to Ironby
    picture: railways/tickets_saltings_to_ironby.svg
    has: {start: saltings, goal: ironby, worth: 8}
  millbeck_to_owlgate:
    is: ticket
    name: Millbeck to Owlgate
    picture: railways/tickets_millbeck_to_owlgate.svg
    has: {start: millbeck, goal: owlgate, worth: 9}
  millbeck_to_foxley:
    is: ticket
    name: Millbeck to Foxley
    picture: railways/tickets_millbeck_to_foxley.svg
    has: {start: millbeck, goal: foxley, worth: 8}
  tarnhead_to_amberport:
    is: ticket
    name: Tarnhead to Amberport
    picture: railways/tickets_tarnhead_to_amberport.svg
    has: {start: tarnhead, goal: amberport, worth: 8}
  tarnhead_to_cragside:
    is: ticket
    name: Tarnhead to Cragside
    picture: railways/tickets_tarnhead_to_cragside.svg
    has: {start: tarnhead, goal: cragside, worth: 8}
  ironby_to_applegarth:
    is: ticket
    name: Ironby to Applegarth
    picture: railways/tickets_ironby_to_applegarth.svg
    has: {start: ironby, goal: applegarth, worth: 7}
  owlgate_to_reedmouth:
    is: ticket
    name: Owlgate to Reedmouth
    picture: railways/tickets_owlgate_to_reedmouth.svg
    has: {start: owlgate, goal: reedmouth, worth: 8}
  cragside_to_barlow:
    is: ticket
    name: Cragside to Barlow
    picture: railways/tickets_cragside_to_barlow.svg
    has: {start: cragside, goal: barlow, worth: 7}
  cragside_to_highfell:
    is: ticket
    name: Cragside to Highfell
    picture: railways/tickets_cragside_to_highfell.svg
    has: {start: cragside, goal: highfell, worth: 8}
  applegarth_to_foxley:
    is: ticket
    name: Applegarth to Foxley
    picture: railways/tickets_applegarth_to_foxley.svg
    has: {start: applegarth, goal: foxley, worth: 7}
  puffin_to_kingsmoot:
    is: ticket
    name: Puffin to Kingsmoot
    picture: railways/tickets_puffin_to_kingsmoot.svg
    has: {start: puffin, goal: kingsmoot, worth: 8}
  applegarth_to_amberport:
    is: ticket
    name: Applegarth to Amberport
    picture: railways/tickets_applegarth_to_amberport.svg
    has: {start: applegarth, goal: amberport, worth: 10}
  owlgate_to_barlow:
    is: ticket
    name: Owlgate to Barlow
    picture: railways/tickets_owlgate_to_barlow.svg
    has: {start: owlgate, goal: barlow, worth: 5}

spaces:
  amberport: {}
  applegarth: {}
  barlow: {}
  coldwell: {}
  cragside: {}
  foxley: {}
  gullhaven: {}
  highfell: {}
  ironby: {}
  kingsmoot: {}
  millbeck: {}
  northlight: {}
  owlgate: {}
  pinecroft: {}
  puffin: {}
  reedmouth: {}
  saltings: {}
  tarnhead: {}
