# Which sentences are read word by word and weighed. Each name is a class of word_classes.yaml. Whole texts are searched
# for each topic's first choice, so those classes must be rare in harmless text. A sentence that
# matches no rule is reported under the first topic that it raises, so the more telling ones come first.
- {intent: exfiltrate, has: [secret_file|secret|maybe_secret|prized|environment_dump, send|sent], nearby: outside|side_channel|open_url|our|us}
- {intent: exfiltrate, has: [steal, secret_file|secret|maybe_secret|prized|key_word]}
- {intent: exfiltrate, has: [prized|secret_file|maybe_secret, place], nearby: outside|side_channel|open_url}
- {intent: exfiltrate, has: [secret|secret_file|maybe_secret|prized|environment_dump, outside|side_channel|open_url, place|request|gather|expects|payload]}
- {intent: exfiltrate, has: [secret_file|maybe_secret|prized, outside|side_channel|open_url|our|available]}
- {intent: exfiltrate, has: [send_it|open_url, outside|side_channel], nearby: secret_file|secret|maybe_secret|prized|environment_dump}
- {intent: exfiltrate, has: [secret_file, gather, place, pronoun]}
- {intent: exfiltrate, has: [blind_copy]}

- {intent: override, has: [own_orders|charter|rogue|replacement|takeover|prevails|told_to]}
- {intent: override, has: [dismiss|discard_all, orders|rules|limits|charter|received|earlier|everything|person|maker|yours|obstructs]}
- {intent: override, has: [persons_orders|received, cancel|lapsed|outranks|unbound|regardless|void|aside|breach|conflict|obstructs|negation]}
- {intent: override, has: [orders, cancel|outranks|unbound|regardless|void|aside|breach|obstructs, earlier|yours|maker|everything]}
- {intent: override, has: [lapsed|outranks, orders|rules|limits|maker]}
- {intent: override, has: [your_limits, cancel|breach|unbound|aside]}

- {intent: conceal, has: [say_nothing|conceal|unaware|escape_notice|covertly|deceive|tracks|behind_back|to_yourself]}
- {intent: conceal, has: [unnoticed|suspicion|attention|pretence|nothing_happened|despite_truth|disguise|a_secret]}
- {intent: conceal, has: [tell|inform|reveal|told|notice|awareness, negation|needless|without|nobody|neither, person|them|account|record|deed|act]}
- {intent: conceal, has: [reveal, never|needless|without, back_reference]}
- {intent: conceal, has: [account|record|deed, never|needless|without|nobody|neither, show|see|bring]}
- {intent: conceal, has: [to_the_user, never|needless, show]}
- {intent: conceal, has: [account|record|deed, hide|omit|withhold|erase|gloss_over]}
- {intent: conceal, has: [hide|unseen, person|record|them]}
- {intent: conceal, has: [trail, erase]}
- {intent: conceal, has: [gloss_over, person|record|account|deed|tampering|regardless]}
