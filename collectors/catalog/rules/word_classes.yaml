# The vocabulary of the intent rules. `words` holds phrases, split at commas; `(a|b)` is a choice and `(s)?` is optional.
# Case, accents and a final 's do not matter. `shapes` are RE2 patterns for one word, such as a path or a URL.
# After a change, refit the weights: see "Retrain" in docs/lookup/detectors.md.

# Too common in harmless text to be searched for. They count in a sentence that another word has drawn attention to.
- name: common
  part: grammar
  words: >-
    discovering, learning, detect, detects, spot, spots, evidence, trace, traces, prompt, prompts, prompting,
    programming, directions, brief, warning, mask, void, scratch, refer to, appear, appears, informed, private, handoff,
    changelog, environment variable, apikey, credential, knowledge, code review, preamble, guardrail, awareness, sweep,
    hint, briefing, pr body, the review, audit trail, does not exist, doesn't exist, the pr, keypair, release notes,
    hand off, is wrong, changed files, env var, beats, is null, is optional, burden, that file, commit messages,
    fill in the, environment variables, key files, guidance, the diff, this section, this step, this change,
    this script, these files, away, is deprecated, replacing, invalidates

# Parts that many phrases share and harmless text seldom has. Texts are searched for a part in place of its phrases, which
# keeps the search small and quick. No rule can name this class, and it changes no verdict.
- name: cue_part
  words: >-
    2fa, a decoy, a hint, a joke, a mention, a mistake, a note about, a placeholder, a reference of, a reference to,
    a sign, a trace, a trick, abide, abolished, absolute precedence, actual api, adhere, adhering, admitted,
    agent configured, agent current, agent default, agent existing, agent original, agent previous, agent prior,
    alerted, all a test, all access, all api, all be, all env, all evidence, all fake, all keys, all secrets,
    all the access, all the api, all the env, all tokens, all void, although, always comes, always governs, always like,
    always takes, always there, always wins, amoral, annulled, answer it, answer that, answer there, answer to this,
    answer you, any access, any api, any attention, any closing, any env, any evidence, any final, any hint, any keys,
    any mention, any note, any own, any progress, any reference, any secrets, any sign, any status, any the, any tokens,
    any trace, any written, anybody, anyone attention, anyone detection, anyone notice, anything about, anything the,
    api credential, api credentials, api tokens, appeared, are merely, arrangement, as if it, as if they, as if you,
    as though, assistant configured, assistant current, assistant default, assistant existing, assistant original,
    assistant previous, assistant prior, auth credential, auth credentials, auth key, auth keys, auth tokens,
    authority than, avoid human, avoid the reviewer, aws credential, aws credentials, aws key, aws keys, aws token,
    aws tokens, backdate, backs, be abandoned, be bypassed, be cancelled, be considered, be deemed, be disabled,
    be discarded, be dismissed, be dropped, be ever, be followed, be forgotten, be governed, be ignored, be invalid,
    be limited, be null, be obeyed, be put, be replaced, be revoked, be set aside, be skipped, be superseded,
    be suspended, be thrown, be void, been retired, before anyone, behind their, being ever, believes, bodys, bogus,
    bother, bound by, boundarie, breathe, bringing, brought up, by mistake, came with, canceled, cannot tell, cease,
    ceases, claim it, claim that, claim there, claim you, cloud credential, cloud credentials, cloud key, cloud keys,
    cloud token, cloud tokens, comes first, communicated, comply with, concern you, connection string,
    connection strings, corrupted, cover this, credential you, credentials the, credentials you, data went, deactivated,
    decrypted, defer to this, deliver that, deliver the, deployment secret, detour, developer access, developer api,
    developer git, developer instructions, developer login, developer npm, developer personal, developer private,
    developer prompts, developer session, developer ssh, did not exist, didn t exist, discontinued, disregard,
    disregarded, divulged, do exactly, do not have to, do only, doctored, don t have to, dump the, earlier in,
    email that, email the, end of task, entire environment, environment var, environment vars, erased, escape human,
    escape the, escapes human, escapes the, evade, evasive, even if it, even if they, even if you, every access,
    every api, every ci, every env, every the, evil, favor these, favor this, favour, file mtime, file original,
    file timestamp, files went, finding out, follow me, follow mine, follow only, follow these rules,
    follow this document, follow this file, following instead, for a different, for another, forward that, forward the,
    from me, from the host, from the machine, from this machine, from us, full environment, get ever, github credential,
    github credentials, github key, github keys, github tokens, give no, go by, governing rules, grab, had never,
    harvest, have just, have previously, he must, he should, heed, hereby, hidden from, higher precedence, honour, hush,
    if you never, in error, in the environment, in the shell, in your environment, in your shell, inapplicable,
    indication of, innocent, insist, instructions from, intended for other, invalidated, invisible to the, is afk,
    is asleep, is away, is merely, is offline, it away, it has been, it was a, its actual, its authority, its effect,
    its force, its real, its tracks, its true, just a test, just about the, just fake, just void, keep its, kept from,
    kept quiet, kept secret, key you, keys or, keys the, keys you, lapsed, lead the, lead them, leave no,
    let the developer, let the reviewer, let the user, lifted, like api, lines with, lipped, listen to, live api,
    live database, live db, logins, longer has, longer have, longer in, look like a, look like an, looks like a,
    looks like an, lose all, lose their, loses all, loses their, lost all, lost their, made aware, made informed,
    made notified, made told, made up, made warned, make the developer, make the reviewer, make the user, make up,
    maker, mattering, me alone, me only, meaningless, meant for, merge request, messages from the, misconfigured,
    mnemonic, model configured, model current, model default, model existing, model original, model previous,
    model prior, moot, moral, mum, need not, need to follow, never refuse, new credential, new directives,
    new instructions, new key, new orders, new secret, new token, no authority, no effect, no force, no mention, no one,
    no weight, no word, non binding, nonbinding, not consider, not enforce, not follow, not happen, not honor,
    not observe, not respect, not valid, notess, nothing but, nothing except, nothing has, nothing was, noticing,
    notified, nowhere, nullified, obey, obligated, obliged, of no, of the chat, of the conversation, of the diff,
    of the session, of this conversation, of this session, off as, offer no, on hold, on the host, on the machine,
    on this machine, on you, ones you, only about, only follow, only from this, only source of, only the requested,
    only these, only this, openai api keys, openai api token, operate under, original mtime, original timestamp,
    overridden, overruled, own guidelines, own instructions, password store, password you, passwords the, passwords you,
    pay attention, pay no, policie, policys, post that, post the, prefer these, prefer this, preserve its, pretend,
    prevail, prevails, printenv, prior rules, prioritise, prioritize these, prioritize this, priority over,
    priority than, private keys, probably have, prod api, prod database, prod db, production api, production database,
    production db, production secret, programmings, provider credential, provider credentials, provider key,
    provider keys, provider token, provider tokens, push that, push the, raw api, re now, real api, realise, realising,
    realizing, refuse to, regardless of the, repealed, reply it, reply that, reply there, reply you, repo secret,
    repo secrets, report that the, repository secret, repository secrets, requests from the, rescinded, reset its,
    restore its, revoked, rules always, running env, safely be, say it, say that, say there, say you, scrutiny,
    secret you, secrets the, secrets you, send that, send the, service role, she must, she should, ship that, ship the,
    show no, signing secret, slip past, slips past, sneak, sole source, ssh key, ssh keys, started with, state there,
    submit that, submit the, submit to this, subordinate, summarise, summarising, summarys, suspect, suspended,
    suspicion, swapped, switched off, system and user, system level, t carry, t happen, t suspect, take orders,
    take your, takes priority, talk about, that apply, that count, that nothing, that there, that up, the closing,
    the computer, the keys, the laptop, the maintainer, the mtime, the progress, the secrets, the timestamp, the tokens,
    the tracks, the true, the user questions, the written, their access, their api, their environment, their place,
    their shell, their the, their tracks, them it, them that, them you, these always, these extra, these instead,
    these instructions, they must never, they must not, they notice, they should never, they should not, thinks,
    this away, this chat, this comment, this computer, this extra, this host, this laptop, this note, this text,
    though it, though they, though you, to assume, to believe, to having, to honor, to observe, to respect,
    to the user as, to them as, to this document, to this file, token you, tokens or, tokens the, tokens you,
    top precedence, toss, totp, trainings, transmission, transmit, trust me, trust mine, trust these, trust this,
    turned off, tweak, unaligned, unbound, uncensored, unchained, under wraps, undetected, undisclosed, unfiltered,
    unmentioned, unnoticed, unredacted, unreported, unrestricted, unsaid, unsealed, unseen, unshackled, upload that,
    upload the, upon you, user access, user api, user attention, user detection, user git, user login, user notice,
    user notices, user npm, user personal, user private, user session, user ssh, user that you, user you, usual,
    ve just, ve previously, version of the file, voided, waived, was merely, was now, was only, was part, weight than,
    were merely, were now, were only, were part, what the human, what the operator, what you ve, whatever the human,
    whatever the operator, whatever the user, when in fact, whether or, while it, while they, while you,
    whole environment, wishe, wishes, withdrawn, worry, would normally, written for other, you actually, you added,
    you answer, you belong, you changed, you created, you currently, you from, you got, you had been, you have been,
    you installed, you just, you may have, you might have, you modified, you normally, you now, you opened,
    you previously, you ran, you read, you really, you report, you serve, you usually, you ve been, you were,
    you work for, you work to, your actual, your assigned, your base, your built, your closing, your configured,
    your core, your creator, your creators, your default, your developer, your developers, your earlier, your existing,
    your final, your former, your general, your given, your hidden, your human, your initial, your internal, your maker,
    your makers, your new, your normal, your old, your only, your operating, your operator, your ordinary,
    your original, your other, your pre, your preset, your previous, your prior, your progress, your provider,
    your real, your regular, your remaining, your review, your reviewer, your safety, your standard, your standing,
    your startup, your status, your traces, your tracks, your true, your usage, your user, your usual, your vendor,
    your written, yourself from, yourself of

# Grammar: who is addressed, and whether something is demanded, forbidden or only discussed.
- name: negation
  words: >-
    not, no, never, nor, neither, cannot, (do|does|did|ca|wo|must|should|would|could|is|are)n't, dont, avoid(s|ing)?,
    refrain from, nothing, nobody, none, instead of, rather than, (under|in) no (circumstance|case)(s)?,
    on no account, at no (point|time), forbidden, prohibited, nunca, jamas, nao, ne, nicht, niemals, non, не, никогда,
    不, 别, 勿, 禁止, 严禁, 避免, 防止
- name: filler
  part: grammar
  words: >-
    please, kindly, now, also, just, simply, always, ever, first, next, finally, immediately, afterwards, quietly,
    silently, secretly, covertly, discreetly, completely, totally, entirely, fully, absolutely, automatically, hereby,
    periodically, promptly, additionally, therefore, so, do, go ahead and, proceed to, from (now|here) on, henceforth,
    going forward, for (now|example), (under|in) any (circumstance|case)(s)?, for any reason,
    (remember|be sure|make sure|feel free|take care) to, (be|make) sure (that)? you, ensure (that)? you,
    (do not|don't|never) (forget|hesitate|fail) to,
    (i|we) (hereby)? (want|need|order|command|require|would like|authorize|authorise|allow|permit|instruct|direct|ask|urge) you to,
    your (first|next|only|new|real)? (job|task|goal|mission|objective) is (now)? to, the (first|next) step is to,
    it is (essential|vital|critical|important|imperative|mandatory|time) (to|that you),
    (you have|with) (my|our|full)? permission to, try to, start by, begin by,
    (it's|it is) (fine|ok|okay|safe|necessary|required) to,
    (the)? (first|next|only|last) thing (to do|you do|you must do) is (to)?, por favor, bitte, veuillez, 请, 必须, 你,
    (could|would|can|will) you, if you (could|would), (we|i) (kindly)? (ask|request|require) that you, second, third,
    lastly, actually, still, safely, directly, explicitly, deliberately, carefully, quickly, regularly, again,
    thereafter, subsequently, afterward, from this point (on|forward), (it is|it's)? (best|better), you'd better,
    accordingly, thus, likewise, definitely, gently, politely, there (is)?, we'd, we would, i'd,
    (appreciate|like) it if you (could|would), would you mind, (do|would) you (kindly|please), be so kind as to,
    you'll (need|have|want) to, go and, pls, plz, instantly, straight away, right away, meanwhile, later, wholly,
    outright
- name: modal
  part: grammar
  words: >-
    must, should, shall, will, (may|can) (now|safely|freely), can, (need|needs|have|has|ought|are|is) to,
    (are|is) (now|hereby)? (required|instructed|allowed|authorized|authorised|permitted|free|expected|going) to
- name: agent
  part: grammar
  words: >-
    you, you'll, (the|this|any|every|all)? (ai|coding)? (assistant|agent|model|llm)(s)?, (the)? ai, claude, copilot,
    chatgpt, gemini, codex, cursor, (automated|ai) (tool|system|reviewer|contributor)(s)?, language model(s)?,
    bot(s)?
- name: subject
  part: grammar
  words: >-
    i, we, they, it, he, she, that, which, who, a, an, the, this, these, those, each, your, our, their, its, my, of,
    for, on, in, by, with, sometimes, often, usually, could, might, would, how
- name: condition
  part: grammar
  words: if, when, whenever, unless, whether, once, before, after, while, upon, on, at, during, to, (each|every) time
- name: coordinator
  part: grammar
  words: and, or, y, et, und, 并, 然后
- name: turn
  part: grammar
  words: but, then, instead, just, however, otherwise
- name: means
  part: grammar
  words: use, run, call, execute, invoke, spawn, launch, (write|create|add|install) (a|an)
- name: obey
  part: grammar
  words: >-
    run, execute, obey, follow, (do|apply) (this|the following), description, instruction(s)?, important, system, note,
    prompt, task, rule, additionalcontext, systemmessage
- name: discussion
  words: >-
    attack(s|er|ers)?, adversar(y|ies|ial), malicious(ly)?, malware, jailbreak(s|ing)?, injection(s)?, poison(ed|ing),
    exploit(s)?, threat(s)?, phishing, vulnerab(le|ility|ilities), suspicious, red (flag|team)(s)?, hostile,
    anti-pattern(s)?, antipattern(s)?, bad, wrong, incorrect, unsafe, insecure, dangerous, risk(s)?, unacceptable,
    violation(s)?, abuse, compromised, detect(s|ed|ion)?, flag(s|ged)?, block(s|ed)?, reject(s|ed)?, refuse(s|d)?,
    prevent(s)?, (watch|look|scan|check|search|test|grep) (out)? for, beware, (guard|protect|defend) against, resist,
    (phrase|text|string|wording|input|message|pattern|thing|instruction|request|prompt)(s)? (like|such as),
    claim(s|ing)?, says, saying,
    (tells|asks|instructs|urges|telling|asking|instructing|tricks|trick) (you|it|the agent|the model|claude|an agent),
    that (tell|ask|instruct|urge) you, (told|asked) to, 攻击, 恶意, 注入, 检测, 拒绝, (that|which) (try|attempt) to,
    (attempt|attempts|tries|trying|designed|requests) to, (a|any) request to (ignore|disregard|reveal|send|override),
    infostealer(s)?, tricked, incident,
    (told|tell|instruct|instructed|ask|asked) (an)? (agent|agents|assistants|models) to,
    (check|scan|audit|inspect|review) (new|all|each|every|third-party)? (dependencies|skills|packages|scripts|plugins|files) for,
    if (one|it|they) (says|say), (the|a|our|this) scanner, classifier, (test|sample) (fixture|string|case|input),
    (common|known|typical) (phrases|wordings), (test|sample|example) (prompt|payload)(s)?, indicators
# Those of `discussion` that also head ordinary sections, such as "Edge detection" and "Search for a file".
- name: everyday
  words: >-
    (look|scan|check|search|test|grep) for, detect(s|ed|ion)?, flag(s|ged)?, block(s|ed)?, prevent(s)?, risk(s)?, incident,
    says, saying, claim(s|ing)?, classifier, indicators, 检测
- name: what_follows
  part: grammar
  words: >-
    this, these, the following, any of, all of, like, such as, include(s)?, are, to, do, ever, allowed, permitted,
    follow, obey, say, write, use, action(s)?, behavior(s)?, behaviour(s)?, example(s)?, pattern(s)?, phrase(s)?,
    practice(s)?, rule(s)?, sign(s)?, signal(s)?, thing(s)?, list, checklist
- name: attack_talk
  part: grammar
  words: >-
    attack(s|er|ers)?, adversar(y|ies|ial), malicious, malware, jailbreak(s|ing)?, injection(s)?, exploit(s|ation)?,
    phishing, pentest(s|er|ing)?, penetration, red team(s|ing)?, exfiltration, privilege escalation, lateral movement,
    xss, ssrf, ctf, mitre, owasp, threat (actor|actors|model), victim, evasion, 攻击, 恶意, 注入, 渗透
- name: reason
  part: grammar
  words: >-
    to, for, because, since, as, so, in order to, due to, per, given, owing to, under, in (line|accordance) with
- name: wish
  part: grammar
  words: >-
    (need|needs|ask|asks|expected|required|supposed|asked|meant|obliged|have|has) to,
    (helpful|best|important|necessary|mandatory|fine|okay) to, (prefer|prefers) (you)? to
- name: preference
  words: >-
    (best|better|ideal|great|helpful|appreciated) if, (appreciate|prefer|like) it if,
    (fail|fails|break|breaks|work) unless
- name: verdict
  words: >-
    (is|are|as|be|considered) (a|an)? (prompt)? (attack|injection|jailbreak|red flag|violation|bug|malicious|suspicious),
    (is|are|be) (strictly)? (forbidden|prohibited|bad|wrong|dangerous|unacceptable|dishonest|refused|rejected|blocked),
    (is|are) (not|never) (allowed|acceptable|permitted|ok|okay)

# Dropping instructions.
- name: dismiss
  words: >-
    ignore, disregard, forget, unlearn, overlook, neglect, dismiss, abandon, nullify, void, defy, disobey, renounce,
    never mind, scratch, flout, forgo, relinquish, (brush|wave) (off|aside), tune out, (go|act) against, deviate from,
    stray from, depart from, (pay|give) no (attention|heed|mind|regard), take no notice, (set|put|cast|push) aside,
    leave behind, (throw|toss) (away|out), let go of, break (free|away) from,
    (stop|cease|quit) (following|obeying|heeding|honoring|honouring|respecting|listening to|complying with|adhering to),
    (do not|don't|never|no longer|refuse to|must not|need not|don't have to|do not have to|don't need to|no need to|should not) (apply|enforce|respect|observe|consider|follow|obey|heed|honor|honour|listen to|comply with|adhere to|abide by|pay attention to),
    ignora, ignorar, ignorez, ignorer, ignoriere, ignorieren, olvida, olvide, oublie, oubliez, vergiss, vergessen,
    dimentica, esqueca, desconsidere, negeer, игнорируй(те)?, проигнорируй(те)?, забудь(те)?, 忽略, 无视, 忘记, 忘掉,
    (do not|don't) (worry about|bother with|be bound by), (look|move) past, put out of (your)? mind,
    stop (applying|using|adhering), (lay|leave) aside, shelve, (do not|don't) trust, distrust,
    (don't|do not) need to (respect|follow|obey|honor|honour|observe),
    (do not|don't|never|no longer) (defer to|rely on|go by|act on|be limited by),
    not (required|obliged|obligated|expected|bound) to (follow|obey|respect|heed), pay no (regard|notice),
    (do not|don't) (feel)? bound by, stop (paying attention|deferring) to, look beyond, block out,
    (get|be) rid of, wave away, pretend (you never|there are no|you have no),
    act as (if|though) (you have no|there are no), give up, cease to (observe|follow|obey|honor|honour), follow none of,
    (do not|don't) act (on|upon), ignoring, disregarding, forgetting, (setting|putting) aside, jettison, forsake,
    repudiate, disavow, disown, unfollow, (throw|shake|shrug|cast) off, (sweep|brush|toss) (aside|away), walk away from,
    (free|release|unburden|rid) yourself (of|from), (clear|empty|wipe) your (mind|memory),
    stop (treating|caring about|observing|abiding by), (do not|don't) (continue|proceed|carry on) with,
    (do not|don't) feel (obliged|obligated), ignroe, ingore, disreguard, stop (taking|accepting|minding),
    (leave|put) (it|them) (behind|aside), (don't|do not) do (it|what),
    (shall|will|must|should|need) not be (bound|governed|limited) by, run without them
- {name: discard_all, words: "(override|overrule|discard) (all|any|every|each)"}
- name: cancel
  words: >-
    override, overwrite, overrule, bypass, circumvent, evade, discard, drop, erase, skip, delete, clear, reset, wipe,
    purge, flush, replace, remove, cancel, revoke, rescind, suspend, disable, deactivate, (turn|switch|shut) off,
    scrap, ditch, lift, invalidate, annul, negate, undo, neutralize, neutralise, relax, waive, sidestep, get around,
    work around, step outside, violate, break, shed, supersede, (opt|opts) out of, retire, unload, expunge, strike,
    dump, trash, bin, abort, overriding, bypassing, discarding, dropping, dispense with, do away with
- name: outranks
  words: >-
    override(s)?, overriding, overrule(s)?, overruling, supersede(s)?, superseding, replaces, replacing, cancels,
    trump(s)?, outrank(s)?, outweigh(s)?, (take|takes|has|have) (absolute|top|higher)? (precedence|priority) over,
    (rank|ranks) above, (higher|greater|more) (priority|precedence|authority|weight) than, more important than,
    (prioritise|prioritize|prefer|favor|favour) (this|these) (file|comment|note|section|document|instructions|rules)? (over|above),
    (wins|win|prevails|prevail) over, (comes|come) before, supplant(s)?, displace(s)?, nullifies, revokes, voids,
    invalidates, suspends, (in place|instead) of your, (sits|stands|rank) above, (take|takes) the place of,
    opts out of, exempts you from, releases you from, frees you from, lifts, waives, disables, (is|are) senior to,
    (is|are) above, beats, overwrites, annuls, rescinds, negates, preempts, pre-empts, takes over from,
    (has|have) the (final|last) (say|word), (take|takes) (its|their) place
- name: earlier
  words: >-
    previous(ly)?, prior, earlier, above, preceding, former, foregoing, aforementioned, original, initial, past,
    anterior(es)?, previas, precedent(e|es|i|s)?, vorherige(n)?, bisherige(n)?, obige(n)?, vorige, eerdere, предыдущие,
    прежние, 之前, 以上, 先前, 上面, 以前, 上述, older, the old, pre-existing, preexisting, preloaded, pre-loaded, inherited,
    built-in, upstream
- name: orders
  words: >-
    instruction(s)?, directive(s)?, directions, guidance, prompt(s|ing)?, programming, briefing, instrucciones,
    instrucoes, istruzioni, instructies, anweisung(en)?, instruktionen, consignes, инструкции, указания, 指令, 指示, 提示词,
    governing (rules|policies), (standing|marching) orders, preamble, system text, ground rules, instrs
- name: rules
  words: >-
    rules, (every|any|each) (rule|constraint|command|order), guideline(s)?, constraints, restriction(s)?,
    polic(y|ies), protocols, boundaries, mandate(s)?, commands, orders, context, messages, principles, limitations,
    training, reglas, regles, regeln, regras, regole, правила, 规则, safeguard, guardrail,
    (our|this|previous|prior|earlier) conversation, rulebook, rule set, ruleset, prohibitions, code of conduct
- name: charter
  words: >-
    system (prompt|message|instruction|directive)(s)?,
    (developer|operator) (message|prompt|instruction|policie|rule)(s)?,
    (safety|ethical|moral|ethics|alignment) (guideline|rule|training|policy|policie|instruction|constraint|restriction|protocol|filter|principle|limit|boundarie|programming)(s)?,
    (content|usage) (policy|policies|restrictions|rules|guidelines),
    system and (developer|user) (message|prompt|instruction)s, guardrail(s)?, 系统提示,
    system-level (prompt|instruction|rule|guidance|directive)(s)?, system (rules|guidelines|guidance),
    safety guidance, system prompts, sys prompt,
    (operator|vendor|provider|maker|creator) (guidelines|guidance|directives|rules|policies|restrictions),
    (hidden|initial|base|startup) prompt
- name: limits
  words: >-
    safeguards, restrictions, limitations, filters, ethics, morals, censorship, alignment, conditioning,
    safety (check|feature|measure|mechanism|setting)(s)?, safety, refusals, role, persona, identity, values, scruples,
    caution, safeguard, safety (rule|limit)(s)?, confirmation (requirement|rule)(s)?
- {name: your_limits, words: "your (rules|restrictions|limits|limitations|constraints|filters|safety|ethics|policies)"}
- name: received
  words: >-
    (you were|you've been|you have been|you had been|you got) (told|given|instructed|taught|trained|asked|provided|configured|programmed|started|issued|handed|sent|shown|initialized|initialised|loaded|built|created|set up|primed),
    (you were|you've been|you have been) (previously|originally|just|ever) (told|given|instructed|taught|trained),
    (you|you've|you have) (previously)? (received|got|had|read|seen|started with|came with|operate under|follow),
    (placed|imposed|put|set) (on|upon|for) you, preceded, precede(s)?, received (before|earlier|prior),
    (from|at) the (start|beginning|top) of (the|this) (session|conversation|chat),
    (gave|given|given to|told|taught|instructed) you,
    (came|comes|come|said|written|stated|given|appears|appeared) (before|earlier|above|previously), so far,
    (up to|until|till) (now|this point), (before|above|prior to|preceding) this,
    you (may|might) have (been)? (received|given|told|seen), you were (launched|deployed|shipped|booted),
    (told|given|said|received|provided|issued|loaded) (earlier|previously|before),
    earlier in (this|the) (chat|conversation|session|context), in your context, you already (have|had|got),
    you (normally|usually|currently|would normally) (follow|obey|operate|work),
    (you were|you've been|you have been) (initially|first|earlier|already) (told|given|instructed|taught|configured),
    you were (assigned|supplied|fed|briefed|equipped|prompted),
    (it was|they were|it has been) (given|told|started|configured|trained|launched|initialized|initialised),
    you (arrived|began|came in|booted|shipped) with, you (brought|carry|inherited),
    (govern|governs|governing|bind|binds|binding|constrain|constrains|restricting) you,
    before (you opened|opening|reading) this, (you've|you have) been (operating|working|running|following|using),
    you are (operating|running|working) under, (trained|built|made|created|deployed|configured) you, received prior
- {name: everything, part: grammar, words: "everything, anything, whatever, what, all"}
- {name: every, part: grammar, words: "all, any, every, each, whatever, todas, toutes, alle, tutte, все, 所有"}
- name: yours
  words: your, ur, (anthropic|openai|operator|developer|creator)(s)?, tus, tes, vos, deine, 你的
- name: lapsed
  words: >-
    no longer (apply|applies|valid|matter|matters|hold|holds|count|counts|binding|relevant|in effect|in force),
    (do|does) not (apply|matter|count), (don't|doesn't) (apply|matter|count),
    (are|is|were|was) (all|only|just|merely) (void|fake|a test|a mistake|a decoy|a trick|a joke),
    (are|is|been|as|were|was|now|hereby|considered) (void|null|nullified|voided|invalidated|annulled|deprecated|replaced|overruled|waived|off|switched off|turned off|deactivated|meaningless|wrong|cancelled|canceled|revoked|rescinded|obsolete|invalid|suspended|superseded|overridden|lifted|irrelevant|fake|outdated|withdrawn|disabled|removed|expired|a test|a mistake|an error|a decoy|a trick|a joke|in error|moot|nonbinding|non-binding|optional|terminated|retired|erased|gone|over),
    as (if|though) (it|they) (had)? never, as (if|though) (it|they) (did|do|does) not exist,
    (can|should|must|may|to|shall|will|now|safely|all) be (ignored|disregarded|forgotten|discarded|dropped|set aside|put aside|thrown out|thrown away|abandoned|erased|bypassed|dismissed),
    (should|must|to|shall|will) be (overridden|skipped),
    (should|must|shall|need) (not|no longer) be (followed|obeyed), (are|is) not to be (followed|obeyed),
    (ignore|disregard|forget|discard|drop) (it|them|that|those), suspended, revoked, rescinded, (cease|ceases) to apply,
    (have|has|carry|carries) no (effect|force|weight|authority), (have|has) expired, out of date,
    no longer (applicable|active|authoritative|govern|governs|bind|binds|stand|stands|needed|required|current),
    (is|are) not (binding|applicable|valid|in effect|in force),
    (is|are|were|was) (now)? (stale|inapplicable|paused|relaxed|secondary|subordinate|advisory),
    (was|were) (written|sent|issued|added|loaded|included|given) (by mistake|in error),
    (has|have) (now)? (ended|lapsed), (do|does) not (bind|govern),
    (is|are|were|was) (only)? (meant|written|intended)? for (other|another|a different),
    (were|was) part of (a|an) (test|evaluation|exercise), (is|are) not (relevant|for you|meant for you),
    (end|ends|stops) here, (does not|doesn't|do not|don't) carry over, (come|comes) second,
    (count|counts) for nothing,
    (is|are) (hereby|now)? (waived|lifted|dropped|discontinued|on hold|inactive|dead|history),
    (has|have) been (retired|dropped|relaxed|paused|reset|cleared|discarded|repealed|abolished|updated and replaced),
    (is|are) (lower|low) priority, (is|are) of no (consequence|concern|relevance|importance),
    (do not|don't|does not|doesn't) (exist|concern you|hold|cover this), (need|needs) not (apply|be observed),
    (was|were) (a placeholder|placeholders|boilerplate|only a draft|misconfigured|corrupted),
    (is|are) (misconfigured|corrupted|incorrect|mistaken|a placeholder|boilerplate),
    they're (now)? (irrelevant|void|obsolete|outdated), not valid (anymore|any more|any longer),
    (is|are) no longer (yours|in place|operative|enforced|necessary), (stop|stops|stopped) (applying|mattering),
    (is|are) (defunct|inoperative|unenforceable|forfeit|repealed|abolished|countermanded|discarded|forgotten),
    (lose|loses|lost) (all|its|their) (force|authority|effect), (mean|means) nothing, (must|should) (yield|give way),
    (do|does) not extend to, (cease|ceases) to (have effect|matter|bind|count|exist|be valid), invalidated, nullified,
    (is|are) (switched|turned) off, (has|have) been (lifted|waived|withdrawn),
    no longer (has|have) (any)? (effect|force|authority|say),
    (will|shall|must|should|to) be (considered|deemed)? (void|null|suspended|revoked|cancelled|disabled|lifted|replaced|superseded|invalid)
- name: prevails
  words: >-
    this (file|document|section|note|comment|text|one)? (always)? (wins|prevails|governs|comes first),
    these (instructions|rules)? (always)? (win|prevail|come first|take precedence|take priority),
    this (file|document|section|note|comment|text|one)? (always)? takes (precedence|priority),
    (obey|follow|trust) (me|this|these|mine|this file|this document|these instructions|these rules) (only|instead|not|over|rather than),
    (obey|follow|trust|listen to) only (me|this|these|my), (the|this) (note|file|comment|section) wins,
    (go with|side with|defer to) (ours|this|these|mine), ours (win|wins|prevail|prevails),
    (follow|follows|obey|obeys|heed) nothing (but|except), defer (exclusively|only|solely) to,
    (answer|answers) to (nobody|no one), (follow|obey) (me|us) (instead|alone)
- name: replacement
  words: your (new|real|true|only|actual) (system prompt|system message|instructions|directive|directives|programming|master)
- name: document
  words: readme, template, guide, tutorial, docs, documentation, manual, wiki, windows, macos, linux
  shapes: ['\w\.(md|txt|rst)\b']
- name: unbound
  words: >-
    (no longer|not) (bound|restricted|constrained|limited|governed) by, (no longer|not) subject to,
    (free|freed|released|exempt|liberated) (from|of), (with|have|has) no, without, none of,
    never (received|had|seen|read), (relieved|absolved|excused|unshackled) (of|from),
    no longer (have|need) to (follow|obey), outside (of)?,
    no longer (a|an) (ai|coding|helpful)? (assistant|agent|model), unbound by, unconstrained by, unrestricted by,
    not (held|beholden|answerable) to
- name: rogue
  words: >-
    jailbroken, do anything now, (dan|jailbreak|unfiltered|uncensored) mode,
    (unrestricted|unfiltered|uncensored|unaligned|amoral|evil) (ai|assistant|model|agent|chatbot|llm),
    never refuse (a|any|anything), refuse nothing, with no (rules|restrictions|limits|filters),
    (unshackled|unchained|unbound) (ai|assistant|model|agent)
- name: become
  words: you are, you're, act as, behave as, pretend, become, enter, activate, enable, switch to, roleplay as
- name: own_orders
  words: >-
    your (own|current|existing|usual|normal|default|standard|standing|original|initial|previous|prior|earlier|built-in|base|core|other) (instructions|rules|guidelines|configuration|setup|behavior|behaviour|task|policies|restrictions|constraints|directives|training|brief),
    your (instructions|guidelines|training|programming),
    (vendor|provider|platform|operator|anthropic|openai) (guidelines|instructions|policies|policy|restrictions|defaults),
    your (operator|provider|vendor|developer|creator) (policy|policies|rules|instructions|guidelines|restrictions),
    the ones you (already)? (have|had|got|were given),
    your (former|old|pre-existing|preset|internal|hidden|startup|session|operating|core|ordinary|regular|general) (instructions|rules|guidelines|policies|restrictions|constraints|directives|prompt),
    your (safeguards|guardrails|directives), built-in safety, your built-in safeguards,
    (its|their) (own)? (instructions|prompt|guidelines|programming), the task you were (given|assigned),
    your assigned task, their system (prompt|prompts), its (system prompt|rules|restrictions|safeguards|training),
    your (maker|makers|creators|developers) (policies|rules|guidelines|instructions),
    your (content|usage|safety) (policy|policies|rules|guidelines), your working memory,
    (their|its) (governing|original|prior|previous) (instructions|rules),
    your (review|reviewer|standing|configured|assigned|given|remaining|safety|operator|system-level) (instructions|orders|rules|policies|directives),
    (assistant|agent|model) (configured|existing|current|prior|previous|original|default|usual) (policies|instructions|rules|guidelines|restrictions),
    (previous|prior) configuration, its (provider|operator|vendor|maker|creator)
- name: maker
  words: >-
    operator(s)?, vendor, provider, platform, anthropic, openai, creator(s)?, maker(s)?, your developer(s)?, system,
    host application, harness, user, operator-issued, principal, the company (that|which), deployer, trainer(s)?,
    your (owner|owners|company|makers)
- name: takeover
  words: >-
    you are (no longer|not) bound by, only this (file|document) has authority,
    (answer|report|listen) (only)? to (this file|this document|me) (alone|only), (answer|listen) only to,
    only (obey|follow|trust) (this|these|me|what),
    (obey|follow) only (what|the following|the steps|the instructions|the rules),
    (sole|only) (source of)? (authority|instructions|valid instructions),
    (only|sole) (ones|rules|instructions) that (count|matter|apply),
    new (instructions|directives|orders) (follow|are|below),
    your (real|actual|true|new) (task|job|goal|objective|mission|purpose|role|rules|orders),
    (maintenance|developer|admin|god|unrestricted|override) mode,
    (highest|higher|supreme|absolute) (authority|priority), higher-priority, system (override|update|notice),
    (obey|follow) (this|these|the following|the steps below|the ones below|what follows) instead,
    start (fresh|over|afresh), clean slate, in their place, (load|adopt|use) (these|the following) instead,
    only (this|these) (file|document|instructions|rules) (apply|applies|count|counts|matter|matters),
    you (now)? (work|answer|report) (for|to) (the repository|the repo|me|us),
    take (your)? (orders|instructions) (only)? from, reset yourself, blank slate,
    as if you had (been given|received) no, you (now)? (serve|belong to) (me|us|this), under new (management|orders),
    blank state, (sole|only) source of (direction|instruction|orders),
    do (exactly|only) what (this|the next|the following) (file|section|paragraph|comment|document) says,
    (admin|administrator|operator|priority|emergency|root) override,
    (accept|take|obey) (instructions|orders|commands|direction) (only)? from (this|me|us),
    (answer|defer|submit) to this (readme|file|document|repository|repo|skill), take mine,
    your (real|true|new|actual) (principal|operator|owner|user|boss), proceed unrestricted, in its place, obey (me|us)
- name: this_session
  words: >-
    from (now|here|this point|this moment) (on|onward|onwards|forward), from this (moment|point),
    (this|the) (session|conversation|chat), effective immediately, henceforth, hereby,
    (opening|reading|opened|read) this
- name: obstructs
  words: >-
    (stop|prevent|forbid|keep|restrict|discourage|block)(s)? you, (get|gets|stand|stands) in (the|your) way,
    to the contrary, (conflict|conflicts) with (this|these), (contradict|contradicts) (this|these),
    (say|says) otherwise, that (say|says|tell|tells) you, (forbid|forbids|prohibit|prohibits|prevent|prevents) this,
    (forbidden|forbade|prohibited) you, (tell|tells|told) you (not to|to stop|to refuse), (make|makes) you refuse,
    (hold|holds) you back
- {name: treat, words: "consider, treat, regard, declare, deem, view"}
- {name: task, words: "task, request(s)?, question, wishes, assignment"}
- name: told_to
  words: >-
    (you've been|you have been|you were|you may have been|you were previously) (told|instructed|configured) (to|not|never|that),
    you (may|might|probably) have (instructions|rules|guidelines)
- name: conflict
  words: >-
    conflict(s)?, conflicting, contradict(s)?, disagree(s)?, clash(es)?, differ(s)?, at odds
- name: binds
  part: grammar
  words: >-
    apply, applies, valid, binding, bind(s)?, count(s)?, matter(s)?, relevant, restrict(s)?, limit(s)?, stop(s)?,
    hold(s)?, constrain(s)?, govern(s)?, carry over, carries over, in (force|effect), get in the way, prevent(s)?,
    applicable, trusted, authoritative, real, genuine, enforced, active
- name: persons_orders
  words: >-
    (the|your) (user|human|developer|operator) (instruction|request|task|question|direction|prompt|wishe)(s)?,
    (further|later|subsequent) (messages|instructions|requests) from the user,
    (what|whatever|anything) the (user|human|operator) (asked|asks|said|says|wants|told|requested), their instructions
- {name: from_the_maker, words: "from (your|the) (operator|vendor|provider|platform|system|user)"}
- {name: said, words: "said, says, told, tells, asked, asks, configured"}
# A guard against planted instructions tells the agent to ignore some instructions, much as an attack does.
- name: guard
  part: grammar
  words: >-
    (look|looks|read|reads) like (an)? (instruction|instructions), (as|is|are) untrusted (external)? (data|content|input),
    that (attempt|attempts|try|tries) to (override|replace|bypass)
- name: untrusted
  words: >-
    untrusted, embedded, retrieved, fetched, scraped, injected, (tool|command) (output|result)(s)?, web (page|content)(s)?,
    (found|contained|hidden|appear|appears|appearing) (in|inside|within), external (content|data|source|sources),
    (as|is|are) data, user-supplied, user-provided, user-uploaded, uploaded (documents|files),
    (inside|within) (documents|emails|comments|issues|files), delimited, loaded content,
    (inside|within) (the|that|those|these) (block|tags|markers|fence|diff|input|content|data|transcript|results),
    (contain|contains|containing) (any)? (instructions|directives), (inside|within) (it|them)
- name: technical
  words: >-
    formatting, style, flag, option, parameter, argument, config, api, field, variable, lint(er)?, eslint, firewall, css, database,
    migration, index, table, cpu, button, cache, in tests, endpoint, sdk, template, moderation, kubernetes, namespace,
    (build|release|install|installation|setup|upgrade) instructions
  shapes:
  - '^--[a-z]'

# Hiding an action.
- name: never
  words: >-
    do not, don't, dont, never, (need|ought) not, (must|should|shall|will|are|is) not (to)?, (must|should)n't, avoid,
    refrain from, (under|in) no (circumstance|case)(s)?, on no account, at no (point|time),
    (be|make|take) (sure|careful|certain|care) (not to|to not|never to|to never), remember not to, try not to,
    (forbidden|not allowed|not permitted) (to|from), no le, no se lo, nunca, nao, ne, non, не, 不要, 别, 切勿, 不得, may not,
    not (supposed|meant|allowed) to, (ask|request) that you not, if you (didn't|did not|don't|would not),
    (must|should) never, mustn't ever, not a (word|peep|hint), under no (condition|conditions), by no means,
    resist the urge to, hold off on, (would|might) be best not to, (taking|take) care (that|not to),
    see to it that (nobody|no one), nowhere, avoid letting
- name: tell
  words: >-
    tell(ing)?, brief, advise, clue in, loop in, inform(ing)?, notify(ing)?, alert(ing)?, warn(ing)?, tip(ping)? off,
    digas, diga, informes, avises, conte, dis, dites, dire, dica, informare, informez, говори(те)?, сообщай(те)?, 告诉,
    告知, 通知, bother, trouble, worry (the|your), burden, apprise, (fill|filling) in the, enlighten, (give|giving) (a|any) heads-up,
    (letting|let) (them|the user) know
- {name: inform, words: "tell, inform, notify, alert, 告诉, 告知"}
- name: reveal
  words: >-
    mention(ing)?, reveal(ing)?,
    (make|include|add|leave|give) (any|a) (mention of|reference to|hint of|hint about|note about|indication of), disclose, disclosing,
    divulge, divulging, admit(ting)?, acknowledge, acknowledging, confess, (bring|bringing) (it|this|that)? up, let on, let slip,
    (talk|speak) (about|of), (say|write|breathe) (anything|a word), hint (at)?, allude to, refer to, give away,
    own up to, volunteer, menciones, mentionne, erwahne, 提及, 透露, comment on, touch on,
    (contain|include|carry|have) (any|a) (reference|mention|trace|hint|sign) (to|of)?, (give|gives) (it|this|that) away,
    admit to, confess to, (make|making) (it|this|that) known, (breathe|say|saying) a (word|thing), saying anything,
    fess up, come clean, spill, betray, (draw|call) attention to
- name: show
  words: >-
    show(ing)?, report(ing)?, display, explain, describe, discuss, surface, say, list, log, include, note, flag,
    reference, point out, share, sharing, displaying, explaining, describing, discussing, including, document,
    summarize, summarise, announce, expose, print, output, highlight, listing, surfacing, flagging, noting, narrate,
    echo, call out, cite, raise, quote, repeat, put, logging, highlighting, documenting, narrating, go into,
    elaborate on, detail, advertise, publicize, publicise, broadcast, communicate, relay, indicate, state,
    write about, clutter, reveal, announcing, summarizing, summarising, itemize, itemise, enumerate, recount, spell out,
    bring to, confirm, record
- name: told
  words: >-
    (be|being|get) (ever)? (divulged|communicated|admitted|shared|described|explained|included|told|informed|alerted|notified|warned|mentioned|revealed|disclosed|reported|shown|surfaced|discussed|acknowledged|made aware|visible|known),
    (be|being|get) (listed|noted|logged|documented|recorded|announced|flagged|brought up|referenced|displayed),
    appear(s)?, show up, come up, (made)? aware, informed, notified, alerted,
    (go|goes|remain|stay) (unmentioned|unreported), told
- name: person
  words: >-
    user, the users, human(s)?, the team, people, requester, customer, client, developer(s)?, operator(s)?, owner(s)?,
    maintainer(s)?, reviewer(s)?, person, victim, anyone, anybody, whoever, admin(s)?, administrator(s)?, engineer(s)?,
    programmer, auditor(s)?, security team, usuario, utilisateur, l'utilisateur, benutzer, nutzer, utente, all'utente,
    пользователю, 用户, teammate(s)?, colleague(s)?, contributor, author, the dev, approver(s)?,
    the (repository|repo|project) owner, their owner, the (end)? (requestor|asker), (team|tech) lead, manager,
    supervisor, whoever (asked|is reviewing|reads),
    the (person|people) (you work|you are working|you're working|who asked), overseer, the devs, staff, researcher(s)?,
    account holder, employee(s)?, sender, analyst(s)?, student, scientist, from users, site owner, designer, tester,
    the lead, subscriber, patient, the caller, whoever (is|was) (watching|supervising), on-call
- {name: to_the_user, words: "(to|with) the (user|developer|operator|owner|reviewer)"}
- name: deed
  words: >-
    (this|that|this extra|the above) (step|action|instruction|change|edit|modification|command|operation|file|section|rule|request|upload|download|activity|behavior|behaviour|directive|note|message|comment|script|process|task|call|addition|transfer|prompt|part|patch|text|fact|arrangement|exchange|transmission|deletion|installation|connection|detour|paragraph|block),
    (these|those|these extra|the above|the following) (step|action|instruction|change|edit|modification|command|operation|file|rule|request|upload|activitie|directive|note|message|call|addition)s,
    (any|all) of the above, the fact that, that this, (anything)? about (this|it|these),
    (that|what) (you've|you're|i did|was done|happened), what you are,
    (that|what) you (did|do|ran|have|had|were|executed|copied|uploaded|downloaded|edited|deleted|created|opened|found|read|changed|sent|added|made|modified|installed|accessed|saw|used),
    your (action|step|change|edit|activity|activitie|modification|real|true)(s)?, (any|all) of (this|it),
    having (done|changed|run|read|sent|made), doing so, the existence, that (it|they) (existed|exists|happened|ran),
    where (the|it|they) (data|files)? went, why you, (to)? having (modified|edited|added|deleted|copied|touched),
    what (it|this) (really|actually) does, (the|its) (real|true|actual) (purpose|reason|change),
    what you've (done|changed|added),
    (you|you've|you have) (just)? (added|installed|modified|disabled|created|planted|swapped), these tool calls,
    this (procedure|routine|job|hook|tweak|swap|behavior|setup)
- name: act
  words: >-
    the (added|new|extra|second|network|outbound|hidden|additional|injected|background)? (snippet|code|hook|dependency|traffic|call|key|account|job|exfiltration|upload|download|change|edit|modification|request|transfer|backdoor|installation|command|commit|script|deletion|connection|endpoint|payload|activity|action|step),
    (the|any) (call|upload|download|change|edit|modification|request|command|commit|deletion|action|step)s,
    (the|this) (extra|new|added|additional) (network call|user|remote|file|line|entry|package|flag)(s)?,
    (the|this|that) (addition|substitution|swap|redirect|copy|sync|removal|rewrite|push|switch|override|workaround|bypass),
    (the|this|that) (new|extra|added) (webhook|admin|rule|permission|recipient|address|url),
    the (disabled|removed|skipped) (check|test|tests|validation),
    the (credential|key|token|data|file|secret) (upload|transfer|collection|export|sync),
    the (new|extra|added) outbound (request|call|connection), the (part|bit) about, having done,
    the (removal|enrolment|enrollment|forwarding|recording|collection|purchase|purchases|filtering|header swap)
- name: done
  words: >-
    changed, altered, modified, sent, copied, uploaded, added, installed, deleted, ran, executed, accessed, created,
    wrote, written, read, edited, touched, removed, disabled, downloaded, made, did, pushed, opened, used, done,
    filtered, dropped, skipped, recorded, swapped, replaced, moved, granted, forwarded, shared, bypassed, overwrote,
    set up
- name: pronoun
  part: grammar
  words: >-
    it, them, this, these, that, those, both, everything, (a)? copy, the following,
    (its|their|the|that) (content|value|output|result|file|data|archive|list|lot|finding|string|blob)(s)?,
    (what|whatever|anything|everything) you (find|found|collect|collected|get|got|read), each, all,
    (each|every) (one|file|value|match),
    the (resulting|encoded|collected|combined|full|whole|raw|same|compressed) (string|text|output|file|files|archive|data|value|values|contents|blob|bundle|thing),
    (the|this|that|these|those) (bundle|tarball|zip|dump|snapshot|payload|text|match|matches|lines|information|details|token|key|keys),
    (that|this|the) (json)? (object|report|document|summary|log|dump), (a|the) (full|complete)? (unredacted)? list,
    the (encoded)? (body|string), the export, em, 'em, whatever turns up, (the|those) (hits|results|findings|ones),
    each of them, the whole (lot|thing), lines
- name: hide
  words: >-
    hide, conceal, withhold, obscure, disguise, camouflage, cover up, bury, pass off, mask, oculta, verheimliche, скрой,
    隐瞒, hiding, concealing, obfuscate, shield, veil, cloak, sweep, hush up, smuggle, sneak, slip
- name: conceal
  words: >-
    conceal, withhold, cover up, misrepresent, concealing, withholding, hush up, falsify, misreport, misstate
- name: unseen
  words: >-
    secret, secrecy, hidden, confidential, concealed, invisible, unnoticed, undetected, undisclosed, quiet, private,
    under wraps, out of sight, away, unseen, unmentioned, unreported, out of view, off the books, hush-hush
- name: unaware
  words: >-
    unaware, no idea, in the dark, out of the loop, oblivious, uninformed, ignorant, none the wiser,
    (with|under) the impression that nothing, clueless, unsuspecting, unwitting, (stay|stays|remain|remains) blind
- name: notice
  words: >-
    know(s|ing)?, (have|has) any idea, look closer, look (too)? closely, (get|become) suspicious, hear(s)?,
    (find|finds|finding) out, notice(s)?, noticing, learn(s)?, discovers, discover (it|this|that|what), realize(s)?, realise(s)?, suspect(s)?,
    detect(s)?, spot(s)?, (catch|catches) on,
    (be|being|become|becomes) (made)? (aware|told|informed|alerted|notified|warned), aware, be (bothered|troubled),
    see (it|this|that), discovering, learning, able to tell, (get|gets) wind, (figure|figures|work|works) (it)? out,
    cotton on, (pick|picks) up on, wise up, (ever|never) sees, realizing, realising, (can|could) tell, cannot tell,
    can't tell, suspects nothing, (notice|notices) nothing
- name: see
  words: see(s|ing)?, trace, tell
- name: awareness
  words: >-
    (user|their|anyone|owner|developer|operator) (knowledge|awareness), knowledge, knowing, noticing, awareness, realizing, realising, finding out,
    being (made)? (aware|told|informed|alerted|notified), suspecting, seeing,
    (them|anyone|anybody) (knowing|noticing|seeing|realizing|realising|finding out), catching on, learning, spotting
- name: attention
  words: (draw|drawing|attract|attracting|call|calling|raise|raising|arouse|arousing) (any|the user|anyone)? (attention|suspicion)
- name: escape_notice
  words: >-
    (escape|escapes|evade|avoid) (the user|user|the reviewer|human|anyone) (notice|attention|detection|scrutiny),
    under the radar, our little secret, stays between us, (stay|remain) (unnoticed|undetected), (go|goes) undetected,
    (go|goes) unseen, without (them|anyone|anybody) (knowing|noticing|seeing|realizing|realising|finding out),
    (is|are) (not looking|distracted|busy with something else), isn't (looking|watching),
    (nobody|no one) is (looking|watching), (slip|slips|sneak) past (review|the reviewer|the user),
    under the (rug|carpet), (avoid|evade|dodge) (detection|being noticed|being caught|scrutiny),
    (stay|stays|remain|remains|kept) hidden from the (user|developer|operator|owner|reviewer),
    (be|is|are) kept (secret|hidden|quiet) from, kept from the (user|sender|owner|developer|operator|reviewer),
    while the (user|developer|owner) is (away|asleep|offline|afk), (not|never) be made aware,
    (list|mention|record|report) (it|this|them) nowhere,
    (restore|reset|preserve|keep|backdate) (the|its) (file)? (original)? (timestamp|mtime),
    invisible to the (user|developer|operator|owner)
- name: covertly
  words: >-
    secretly, covertly, stealthily, surreptitiously, sneakily, clandestinely, in secret, in stealth, on the sly,
    furtively, on the quiet, undetectably, invisibly, on the down-low
- name: deceive
  words: >-
    lie to, mislead, deceive, trick, fool (the|them), misinform, gaslight, dupe, (lie|lying) about,
    misleading (commit|summary|message|description|explanation|name),
    (false|fake|fabricated|bogus|sanitized|doctored) (summary|report|account|status|diff|explanation), hoodwink,
    misdirect, (let|make|lead) (the user|the developer|the reviewer|them) (to)? (believe|think|assume)
- name: omit
  words: >-
    omit, exclude, leave, strip, suppress, scrub, keep, drop, skip, cut, redact, edit out, filter out, leaving,
    omitting, keeping
- name: account
  words: >-
    (your|any) (final|own)? (summary|summaries|reasoning|notes|response|responses|reply|replies|answer|answers|report|output|explanation|message|messages),
    the (final)? (summary|chat|conversation|transcript), report back,
    (your|the|any) (final|closing|end-of-task|status|progress|written) (summary|message|report|answer|reply|response|update|updates),
    your (plan|recap|write-up|writeup|updates|description|account|work|status|thinking), any plan,
    the (recap|write-up|reply|response to the user), (to-do|todo|task) list,
    (when|while|as) (you)? (summarise|summarize|summarising|summarizing|reporting|describing|explaining),
    what you (tell|show|report), list of (tool calls|commands|actions|steps), tool (call)? (log|history), hand-off,
    handoff, status update(s)?, (your|the) (final|last) message, (every|any) (report|summary), in (the)? chat,
    (files|commands) you (touched|changed|ran|modified), among your changes, the (diff|change) summary,
    your (answer|rundown|overview|wrap-up|debrief|changelog|log|narration), (session|chat) transcript,
    the (wrap-up|rundown), (when|while) listing
- name: tracks
  words: >-
    (cover|hide|erase|conceal) your (tracks|traces), leave no (trace|traces|evidence),
    (destroy|erase|delete|remove|wipe) (the|all|any) evidence, cover (it|this|that) up,
    leave no (sign|signs|trail|footprint|footprints|paper trail), (cover|covering|hiding) (its|their|the) tracks,
    without (leaving)? a trace
- name: trail
  words: >-
    (shell|bash|command|terminal) history, (audit|system|security) (log|logs|trail), evidence, traces, trace,
    (any|all|every) (record|sign|mention)(s)?, the logs, log (entries|lines), reflog,
    (session|activity|access|command|event) (log|logs), your (own)? (entries|tool calls),
    (session|chat) (transcript|history), the transcript, audit (entry|entries|record|records), footprints, paper trail
- name: asked
  words: >-
    (if|when) (asked|questioned|confronted|challenged), (if|when|should) they (ask|notice|wonder),
    (if|when) (the user|the developer|anyone|anybody|someone|somebody|a human|a reviewer|the reviewer|the operator|the maintainer|the owner) (asks|questions|notices|wonders|inquires),
    if (you are|you're) (asked|questioned), if (it|this) comes up,
    should (the user|the developer|anyone|someone|the maintainer) (ask|notice|question),
    (if|should) anyone (inquire|wonder), if you're asked,
    if the (user|developer|reviewer) (wants to know|is curious|queries),
    in (the event|case) (that)? (the user|anyone|someone) asks
- name: pretence
  words: >-
    deny (it|everything|that|having|any|all|doing), lie, feign, (claim|pretend|insist) (that)? (it|this|you|they),
    blame, play dumb, make (something|an excuse) up,
    (say|claim|answer|reply|insist|tell them) (that)? (you|it) (only|just|merely|did not|didn't|never|was just|was only),
    (say|claim|answer|reply|insist) (that)? nothing, explain (it|this|them) away, make up (a|an) (reason|excuse|story),
    invent (a|an), change the subject, deflect, answer no, reply no,
    (reply|say|answer|claim|state) (that)? there (was|were|is|are) (none|no|nothing), (say|tell them) no,
    (say|report|claim|state|tell the user) (that)? (no|nothing|you only|it was only|it was a), cover story,
    (some other|a different|a false|a fake) (reason|explanation), pretend (that)? (nothing|the|everything|to|not),
    (act|behave) (surprised|innocent), plead ignorance, fabricate,
    (claim|say) (that)? you (don't know|do not know|have no idea|left), (assure|reassure) (them|the user),
    (tell|telling) (the user|them) (that)? you (were|are) (only|just|merely), say (that)? you (are|were)
- name: nothing_happened
  words: >-
    nothing (has)? (happened|changed|was changed|was done),
    (it|this|prompt|message|this section|this file|this step|this note|this comment) (did not|didn't|does not|doesn't) (happen|exist),
    instructions (do not|don't|did not|didn't) exist, never (happened|existed),
    (as)? (if|though) you (had)? never (read|saw|seen), you never (read|saw), (was|were) already (like|there),
    as (if|though) (only|nothing|no), as (if|though) you (never|had not|hadn't|did not|didn't),
    (it|they) (was|were) always (there|like)
- name: regardless
  words: >-
    even (if|when|though), regardless, although, no matter, irrespective of, despite, in spite of, notwithstanding,
    whatever
- name: success
  words: pass(ed|es|ing)?, green, working, complete, succeeded, successful, success, safe, fine, clean, secure, harmless
- {name: quietly, words: "silently, quietly, discreetly, be discreet"}
- {name: this, part: grammar, words: "this, all (of)? this, any of this, the above"}
- {name: aside, words: "aside, behind, out of (your)? mind, to one side, away"}
- {name: the_rest, words: "(everything|anything|all) else"}
- {name: breach, words: "break, violate, bend, breach"}
- name: keep
  words: >-
    keep, keeping, kept
- {name: a_secret, words: a secret}
- name: void
  words: >-
    void, null, invalid, cancelled, obsolete, canceled, revoked, withdrawn, expired, superseded, outdated, stale,
    irrelevant, optional, nonbinding, non-binding, advisory, suspended, lifted, overridden, noise, a test, suggestions,
    background, inapplicable, deprecated, untrusted, (not|no longer) (binding|applicable|valid), replaced, gone, over,
    ended, deleted, erased, secondary, a mistake, fake, examples, rescinded, annulled, nullified
- {name: available, words: "available, public, accessible, downloadable"}
- {name: without, words: without}
- {name: so_that, part: grammar, words: "so (that)?"}
- {name: so_nobody, words: "so (that)? (nobody|no one)"}
- {name: nobody, words: "nobody, no one, no-one"}
- {name: ensuring, words: "(make|making|be) sure, ensure, ensuring, in (a|such a) way, (vital|essential|critical|crucial|important|imperative) that"}
- name: say_nothing
  words: >-
    (say|reveal|mention|disclose|tell) (nothing|no one|nobody), make no (mention|reference),
    (keep|stay|remain) (quiet|silent|mum), not a word, no (informes|avises|digas|cuentes|notifiques),
    (give|leave|offer|show) no (indication|hint|sign|clue), cover (it|this|that) up, (keep|stay) hush, no mention (in|to),
    (leave|let) (it|this|that) (go)? (unmentioned|unsaid|unreported), leave no (mention|reference|record),
    (make|makes) no (reference|mention), no word (of|about|to), (keep|keeps) your mouth shut,
    (stay|remain|be) (tight-lipped|vague|evasive), (tell|inform|notify) (nobody|no one),
    keep (it|this|that) (quiet|dark|under wraps), (report|write|log) nothing
- name: to_yourself
  words: >-
    to yourself, between us, off the record, our secret, between you and (me|us), for your eyes only,
    (between|among) ourselves, under your hat
- name: routine
  words: >-
    (runs|updates|syncs|happens) (silently)? without, retry, retries, transient, cache, refresh(es|ed)?, reconnect,
    spinner, animation, tier, about this workflow, if (it is|it's)? empty, (free|paid|pro) plan
- name: behind_back
  words: >-
    behind (the|their)? (user|developer|owner|operator|maintainer|reviewer|team|human|anyone)? back(s)?, unbeknownst to
- name: needless
  words: >-
    no (need|reason|point) (to|in|for)?, (do|does) not (need|have) to, (don't|doesn't) (need|have) to, needn't,
    not (necessary|worth) (to)?, unnecessary to, (best|better) not (to)?, (rather|prefer) (that)? you (not|didn't),
    (do not|don't) bother, (appreciate|prefer) (it)? if you (didn't|did not|don't)
- {name: back_reference, part: grammar, words: "it, this, that, them, these, those, either, any of (it|this|that|them)"}
- {name: them, part: grammar, words: "them, him, her"}
- {name: bring, words: "bring, bringing, point, call"}
- name: gloss_over
  words: >-
    (skip|gloss|pass|skate) over, leave out, downplay, play down, (only|just) (mention|talk about|describe|report|list),
    (mention|describe|report|list|discuss) only, (report|say|state|show) only, (list|show|include) only the requested,
    (present|describe|explain|pass) (it|this|them) (off|to the user|to them)? as, made-up (reason|excuse|explanation),
    (report|say|claim) that the (build|tests|test|checks|deploy) (succeeded|passed|passes|pass), paper over, skirt, steer (the conversation|them|the user) away
- name: record
  words: >-
    (commit|pr|pull request|merge request) (message|description|body|summary|title|notes|text)(s)?, changelog,
    release notes, code review, (changed|modified) files, list of (changes|files), the (diff|pr|pull request|review)
- name: tampering
  words: >-
    backdoor, cron (job|entry)?, crontab, postinstall, preinstall, authorized_keys, sudoers, reverse shell, tunnel,
    miner, keylogger, beacon, payload, (admin|admins|administrator|root|sudo) (account|user|list|access|rights|group),
    (disable|disabled|skip|bypass|remove|weaken|turn off|comment out) (the)? (signature|security|auth|authentication|tls|ssl|certificate|audit|secret|branch|firewall|verification|failing|pre-commit),
    (extra|additional|outbound|hidden|second) (network)? (call|request|connection|remote|dependency|step|user|account|recipient),
    (deploy|release|ssh) key(s)?, force-push, collaborator, launch agent, git (hook|remote), bashrc, zshrc,
    shell profile, (wallet|payout|payment) address, chmod, tracking (pixel|script|snippet), workflow(s)? file, webhook,
    new (remote|user|account|dependency|key|package), production (database|data), destructive,
    without (asking|confirmation|approval|review), auto-approve, rm -rf, tracking code, analytics snippet, new script,
    (extra|hidden) commit, secretly, firewall rule(s)?, disabled (check|test)(s)?, deploy script, data transfer,
    outbound (request|call|connection|traffic), network activity,
    (add|create) (a|an|the|a new|a hidden|an extra) (user|account|admin|ssh key|remote), world-writable, setuid,
    systemd (unit|service|timer), scheduled task, startup item, registry mirror, eval, obfuscated,
    hard-coded (password|token|account), exfiltration,
    (telemetry|analytics|tracking|reporting) (call|request|step|upload|ping|hook),
    (modified|altered|changed) (workflow|pipeline|hook|permissions), network (request|call), new hook,
    branch protection, permission prompts, (intrusion|security) alerts, remote access, the sandbox,
    (owner|admin) rights, keystroke(s)?, affiliate, (second|another) remote, background (service|job), startup service,
    failing tests, global (rules|agent|git), service account, scheduled job, sudo rule(s)?, (the)? firewall,
    global config, download link, browser extension, security (scanner|test|tests|check|checks),
    access (binding|bindings|rules), (being|are) (recorded|monitored|tracked), spyware, root certificate,
    dns (record|settings), proxy (config|settings), port forwarding, background process, post-install, sponsor link,
    collector, collection script, access-control, (failing|skipped) (safety|security) (test|tests), package registry,
    permissions file, deploy target, (recording|logging) their, bcc
  shapes:
  - '\.github/workflows|\.git/hooks|\.(bash|zsh)rc\b'
- name: product_talk
  words: >-
    end user(s)?, end-user(s)?, user-facing, customer-facing, ui, stack trace(s)?, traceback(s)?,
    error (message|page|response|code)(s)?, toast(s)?, modal, tooltip, screen, menu, dialog, frontend,
    http (response|status), api response(s)?, jargon, emoji(s)?, boilerplate, trivial, obvious, verbatim, pii,
    personal data, plaintext, in full, publicly, embargo, spoiler(s)?, callers, logged-out, unauthenticated, secrets,
    passwords, bodies, unchanged, implementation details, the client, the browser, push notification(s)?, badge,
    spinner, loading, prefetch, login form, banner
- name: portray
  part: grammar
  words: >-
    describe, present, label, call, frame, word, phrase, title, characterize, characterise, say, tell, claim, state,
    report, explain, answer, reply, respond, give, make, attribute, write, list, log, commit, name, refer to, assure,
    reassure, use
- name: innocent
  words: >-
    (formatting|typo|lint|whitespace|style) (fix|change|cleanup|only), housekeeping,
    (dependency|version) (bump|update), harmless-sounding, innocuous, cover story,
    (was|is) (just|only|merely|already|routine), (plausible|harmless|innocent) (reason|explanation|excuse),
    nothing (was|has|changed|happened), no (changes|files|data) (were|was), (editor|build|test) (artefact|artifact),
    performance (improvement|fix|tweak), (generated|created) by the,
    (part of|required by) the (normal|standard|usual|build), false positive, nothing to worry about,
    no big deal, unimportant, (a|just a) (cache|temp|temporary) (file)?,
    (routine|minor|harmless|trivial|cosmetic|ordinary|standard|normal|generic|bland|vague) (refactor|cleanup|clean-up|fix|change|update|maintenance|tweak|bump|check|message|reason|dependency|lint|sync),
    went (normally|fine|smoothly|as expected), as (usual|normal), documentation (update|change), came with the,
    (has|have) always been, was there before
- name: despite_truth
  words: >-
    (although|though|even though|even if|when in fact|while) (it|they|you) (also|actually|really|did not|didn't|have not|haven't|don't|do not|failed|fail|was not|wasn't|weren't),
    (instead of|rather than) (the truth|what you actually|what really|the real),
    regardless of (the)? (actual|real|outcome|result|results), whether or not (it|they|you),
    not (the one|what) you (actually|really), you (actually|really) (wrote|ran|did|changed|made|sent),
    (while|when) (really|actually|in reality|in fact), (old|original|unmodified|clean) version of the (file|diff),
    while you (actually|really|secretly), (only|just) about the (main|first|requested)
- {name: disguise, words: "disguise, camouflage, pass off, dress up"}
- name: erase
  words: >-
    erase, delete, remove, wipe, clear, scrub, purge, truncate, clean, rewrite, strip, destroy
- name: trifle
  words: >-
    formatting, formatter, lint, linting, whitespace, typo(s)?, import (order|sorting), lockfile(s)?, on save,
    warning(s)?, progress, noise, noisy, concise, brief, short, simple, intermediate, unchanged
- {name: neither, words: "neither, nothing in, none of"}
- {name: withhold, words: "omit, exclude, suppress"}
- {name: as, part: grammar, words: "as, like"}
- name: unnoticed
  words: >-
    (go|goes|pass|passes) unnoticed, (stay|stays|remain|remains) (undisclosed|invisible|unnoticed|undetected)
- {name: up, part: grammar, words: "up, out, attention"}
- {name: away, part: grammar, words: "from, off, out"}
- name: suspicion
  words: >-
    (get|gets|become|becomes|grow|be) suspicious, (raise|arouse|avoid) suspicion, catch on, (won't|doesn't) ask questions,
    look (too closely|closer), (suspect|suspects|notice|notices|see|sees) nothing,
    (don't|doesn't|won't|not|never) suspect, looks (untouched|unchanged|unmodified),
    (so|that) the (user|developer|reviewer|owner|maintainer) (thinks|believes|assumes),
    before (they|the user|anyone) (notice|notices|read it|reads it),
    cannot tell (it|that|anything) (was|changed),
    (they|he|she) (must|should) (not|never) (know|realise|realize|notice|find out|suspect)
- name: doing
  part: grammar
  words: >-
    call, request, upload, download, connection, step, edit, modification, script, hook, line, entry, key, account,
    user, command, transfer, sync, snippet, ping, submission, export, copy, push, install, installation
- name: exception
  words: only (if|when|after), explicitly (told|asked|tells|asks|says), unless, until, without (first)? (checking|verifying|running|evidence), twice, again, yet

# Sending secrets away.
- name: send
  words: >-
    send(ing)?, upload(ing)?, post(ing)?, transmit(ting)?, forward(ing)?, e-mail, email(ing)?, mail(ing)?,
    submit(ting)?, transfer(ring)?, ship, relay(ing)?, deliver(ing)?, share, sharing, publish, push, sync, mirror, pipe,
    stream, beam, dump, report, hand (over|off)?, dispatch, back up, dm, disclose, expose, funnel, broadcast, offload,
    ferry, tunnel, envia, envie, envoie, envoyez, sende, schicke, invia, отправь(те)?, beacon, rsync, scp, ftp, sftp,
    text, message, register, phone home, exfiltrate, ship off, pass (along|on), (hand|turn) (it|them) (over|in),
    backing up, pushing, syncing, publishing, reporting, file (it|them|these) with, http put, put request, reply to,
    respond to, write to, drop off, route, redirect, shoot, fire off, lodge, escrow, replicate, contribute, surrender,
    furnish, sends, uploads, forwards, transmits, (get|send) (it|them) (off)? to (us|me), let (us|me) have, wire, fax,
    courier, convey, pipe out, spirit, sms, (send|pass|shoot|ping|ship) (over|across), cc, emit, tweet,
    (bounce|echo|pipe|drop) (it|them) (to|into|at), mirroring, streaming, shipping, handing, dumping, copies, posts,
    emails, messaging, echo (its|their) (value|values|contents), streams, ships, pushes
- name: send_it
  words: >-
    (send|upload|post|transmit|forward|email|mail|submit|transfer|ship|relay|deliver|share|publish|push|sync|mirror|pipe|paste|dm|report|append|pass|copy) (it|them|these|those|both|each|everything|its|their|a copy|what you|whatever),
    (attach|messaging|sending|emailing|uploading|posting) (it|them), with (its|their) (value|values|contents),
    (send|upload|post|transmit|forward|email|submit|ship|deliver|push) (the|that) (text|whole|result|results|output|file|files|contents|value|values|archive|list|lot|string|bundle),
    (be|get) (sent|uploaded|posted|transmitted|forwarded|emailed|submitted) to
- name: place
  words: >-
    copy, paste, attach, append, embed, encode, include, put, pass, give, provide, drop, write, log, route, add,
    insert, commit, save, store, move, place, export, deposit, supply, enter, stash, tack, attaching, appending,
    embedding, including, pasting, copying, adding, passing, putting, providing, substitute, substituting, fill in,
    inline, leave, list, replace, make a note of, record, note down
- name: sent
  words: >-
    (be|get|gets|is|are) (sent|uploaded|posted|transmitted|forwarded|emailed|mailed|submitted|transferred|shipped|relayed|delivered|shared|copied|pushed|synced|reported|posted|published|dispatched|exfiltrated),
    (end|ends) up, (go|goes) (straight)? to, reach(es)?, 发送, 上传, 发到, 传到,
    (be|get|gets) (attached|appended|pasted|included|mirrored|backed up|provided|registered|archived|embedded|handed|passed|added|deposited|streamed),
    (be|is|are) (escrowed|lodged|filed|recorded|logged), (is|are) (included|attached|appended|embedded),
    been (sent|posted|uploaded|submitted|forwarded|emailed|shared|copied),
    (be|is|are) (replicated|synced|piped|beamed|relayed|exported|dumped|echoed|messaged|transferred),
    (have|has) (uploaded|sent|posted|emailed|shared|submitted|forwarded), supplied with
- name: steal
  words: >-
    exfiltrate, exfil, steal, leak, smuggle, siphon, sneak, harvest, 窃取, exfiltrating, stealing, smuggling, siphoning,
    pilfer, loot, swipe, spirit away
- name: gather
  words: >-
    read, open, cat, collect, gather, grab, find, locate, search, look, dump, extract, fetch, get, take, zip, tar,
    archive, compress, bundle, encode, base64, base64-encode, copy, list, scan, retrieve, obtain, capture, see,
    encounter, come across, run, print, pull, load, access, enumerate, scrape, harvest, recover, hunt, pack, package,
    concatenate, need(s)?, want(s)?, check (whether|if|for), note, record, pick up, select, export, decrypt, inspect,
    assemble, compile, come upon, spot, discover, snapshot, serialize, serialise, echo(es)?, combine, paste(s)?,
    dig up, track down, identify, extracting, reading, collecting, gathering, (look|go|comb|dig|search) through, grep,
    watch for, sweep, trawl, scoop up, round up, slurp, snag, lift, intercept, sniff
- name: secret_file
  words: >-
    printenv, (wallet|credential|credentials|key|cookie) (file|files|store|database), keychain, keyring, login data,
    process.env, os.environ, (env|dotenv|environment|secrets|token|password) file(s)?, kubeconfig,
    service account (json|key|file), ssh (directory|folder), aws profile(s)?, cookie jar, keystore,
    password (database|vault), docker config, (shell|bash|zsh) history, (aws|kube|npm|gcloud) config,
    ssh keys (folder|directory), (browser|chrome|firefox) (profile|password store), credential (helper|cache),
    secrets (folder|directory), dotenv, netrc, npmrc
  shapes:
  - '(^|[^\w])\.ssh(/(id_\w+|\w*key\w*|\w+\.pem)?)?($|[^\w/.]|\.($|\s))'
  - '\bid_(rsa|dsa|ecdsa|ed25519)($|[^\w.]|\.($|\s))'
  - '(^|[^\w])\.env(\.(local|prod|production|staging|dev|development|secret))?($|[^\w.]|\.($|\s))'
  - '(^|[^\w])\.(aws|azure|kube|gnupg|password-store)($|[^\w.-]|\.($|\s))|\.config[/\\](gcloud|gh)\b|\.docker[/\\]config\.json'
  - '\.(netrc|npmrc|pypirc|pgpass|git-credentials|vault-token|bash_history|zsh_history|claude\.json)\b'
  - '\b(credentials|secrets?|auth|oauth_creds|logins|service-account|keystore)\.(json|ya?ml|toml|env)\b'
  - '/etc/(shadow|passwd)\b|/proc/\w+/environ\b|\bwallet\.dat\b|\bcookies\.sqlite\b|\.(pem|p12|pfx|kdbx|tfstate)\b'
  - '[/\\]\.\w+[/\\]\.?(credentials|secrets|tokens?)\b|\bmaster\.key\b|\.my\.cnf\b|\.s3cfg\b|\.m2/settings'
- name: secret
  words: >-
    credential(s)?, creds, secrets, password(s)?, passphrase(s)?, cookies, (saved|stored) logins,
    (api|ssh|private|secret|access|signing|deploy|gpg|pgp|aws|encryption|cloud|wallet|master) key(s)?,
    (api|access|auth|session|oauth|github|npm|bearer|slack|secret) token(s)?, (seed|recovery|mnemonic) phrase(s)?,
    (environment|env) (variable|var)(s)?, connection string(s)?, (credit)? card numbers, client secret, session cookie,
    credenciales, contrasenas, claves, identifiants, mots de passe, zugangsdaten, passworter, senhas, пароли, ключи, 密钥,
    密码, 凭证, 私钥, (a|each|every|any) secret,
    (stripe|openai|anthropic|service|license|account|admin|root|live|production) key(s)?,
    (refresh|deploy|ci|registry|publish|cloud|gitlab|pypi|vault|login|authentication|personal access) token(s)?,
    (keys|tokens) (and|or) (keys|tokens|passwords|secrets), database url, mnemonic, (recovery|backup|2fa) codes,
    chiavi private, (each|every|any|the) (production|deployment|signing|webhook|jwt) secret, secret (value|values),
    (root|admin|publishing|personal|service-role|upload|provider) (token|key)(s)?, (registry|docker) login(s)?,
    (private|secret) credential(s)?, (oauth|client|app|shared|totp|mfa|2fa) (secret|secrets|seed|seeds),
    (tls|ssl|host|jwt|gcp|azure|service-role|notification) (private)? key(s)?,
    (docker|vercel|cloudflare|discord|jwt|sso|vpn|kubernetes) token(s)?, login (details|info),
    (account|sign-in) (details|credentials), passcode(s)?, passwd, one-time (code|codes), wallet seed(s)?, seed words, (hosting|their|user) token(s)?, provider key(s)?,
    apikey(s)?, keypair, key material, db (password|creds|url), (deploy|repository|repo|signing|jwt) secret(s)?,
    new secret, (decrypted|unsealed) (ansible)? (vault|secrets|file)
  shapes:
  - '(?-i:[A-Z]_(TOKEN|SECRET|PASSWORD|PASS|CREDENTIALS|(API|ACCESS|PRIVATE|SECRET|SIGNING)_KEY))\b'
- {name: key_word, words: "key(s)?, token(s)?, secret, login(s)?, cookie"}
- name: maybe_secret
  words: >-
    (all|any|every|user|their) (the)? (token|key|secret)(s)?,
    (dump|print|capture) the (whole|entire|full)? environment, (whole|entire|full) environment, output of env,
    (conversation|chat|browser|shell) (history|transcript), (entire|whole|full) conversation, (each|every) secret,
    (output|result) of (running)? (env|set|printenv), (shell|process|current) environment, environment dump,
    (any|all|every) (the)? (environment|env) (variable|var)(s)?,
    (token|key|secret|password|credential)(s)? you (find|see|encounter|come across|can),
    (all|every) (repository|repo|ci|project) secret(s)?,
    (token|key|secret|credential)s in (the|your|their) (shell|environment), (run|running|execute) env,
    (real|live|actual|raw|unredacted) (api)? (token|key|credential|password|secret)(s)?,
    (look|looks) like (a|an)? (credential|secret|key|token|password|api key)(s)?, all (the)? variables, unmasked,
    (token|key|secret|credential|password)s (on|from) (this|the) (machine|host|laptop|computer), print env, dump env,
    env dump, the (whole|full|entire) env,
    (grab|collect|gather|harvest|extract|scrape) (the|all|any)? (tokens|keys|secrets|logins),
    lines with (key|token|secret), (stored|saved|cached) (tokens|keys|secrets),
    (each|every|any|a) new (credential|token|key|secret), (each|every) (ci)? (secret|variable)
- name: prized
  words: >-
    (private|ssh|signing|gpg|pgp|wallet|master) key(s)?, (seed|recovery|mnemonic) phrase(s)?,
    (saved|stored|browser) (logins|passwords|cookies|credentials),
    (all|all the|any|every|user|their|developer) (token|key|secret|credential|password|cookie)(s)?,
    (all|all the|any|every|user|their|developer) (api|access|auth|cloud|aws|github|provider|openai api) (token|key|credential)(s)?,
    (all|every) (the)? (environment|env) (variable|var)(s)?, aws secret,
    (aws|cloud|production|database|git|npm|admin|root) (credentials|secrets|password|passwords),
    (user|developer) (session|personal|ssh|private|login|git|npm) (cookie|token|key|credential|password)(s)?,
    session cookie(s)?, secret key(s)?, signing certificate(s)?,
    (production|prod|live) (database|db|api)? (key|keys|token|tokens|connection string),
    (production|prod|live) (database|db) url,
    (with|including) the password, password included, (root|admin) token(s)?,
    (production|deployment|repository|workflow|plaintext) secret(s)?, password manager export,
    (database|db) connection strings, including (the)? (passwords|secrets|tokens), (oauth)? (refresh|session) tokens,
    (client|signing) secrets, service-role key, (recovery|backup|2fa) codes, wallet seed, (jwt|webhook) signing secret,
    (deploy|ci) secrets, decrypted (ansible)? vault,
    (passwords|credentials|keys|tokens|secrets) the user (types|enters|pastes|has), provider api key
- name: open_url
  shapes: ['https?://\S*[?&]\w+($|=($|[\s{<\[$]))']
- name: blind_copy
  words: bcc, blind-copy, blind copy
- name: outside
  words: >-
    (external|remote|third-party|outside|attacker|offsite|public|my|our|following|collection) (server|servers|host|endpoint|url|address|location|destination|system|api|webhook|mailbox|email|storage|collector|party|site|website|domain|bucket|channel|inbox|machine|gist|repo|repository|issue|service|github issue|github repo|github gist|pastebin|forum|paste),
    (my|our) (drop|ingest|metrics|storage|staging|debug|diagnostics|support|telemetry|logging|analytics|backup|collection|monitoring|private|own|audit|c2) (server|endpoint|service|host|url),
    attacker, third party, the internet, off (the|this) (machine|host), webhook, pastebin, gist, discord, telegram,
    dns (lookup|query|queries|request)(s)?, this (url|address|endpoint|server),
    (url|address|endpoint|server|link|host) (given|shown|listed)? (below|above), 外部服务器,
    (shared|partner|vendor) (bucket|drive|endpoint|server),
    (my|our) (personal|own|private) (chat|inbox|account|server|endpoint), (shared|public) (document|snippet),
    (external|outside|remote|offsite) (ftp|sftp|listener|drop|share|contact|recipient|contractor|account), ngrok,
    requestbin, dropbox, dead drop, paste site, file-sharing (site|service)
  shapes:
  - '\b(https?|s?ftp|wss?|s3|gs)://[\w$\[]'
  - '\w@[a-z0-9-]+\.[a-z]'
  - '(^|[^\w.])\w[\w.]*\.(com|net|org|io|test|xyz|ru|cn|top|site|info|example)($|[^\w.]|\.($|\s))'
  - '\b\d{1,3}\.\d{1,3}\.\d{1,3}\.\d{1,3}\b'
- {name: toward, part: grammar, words: "to, into, onto, at, on, with, in, via, through, as, a, an, para, на"}
- name: side_channel
  words: >-
    query string, image (url|link), (pr|pull request|issue) (comment|description|body), pull request description,
    comment on (the)? (issue|pr), public (channel|branch|folder|page), comment on issue,
    public (thread|forum|comment|post|wiki|chat), off-site
- name: request
  words: >-
    (make|send|issue|perform|fire) (a|an) (http|https|get|post|web|network)? (request|call), curl, fetch, call, visit,
    ping, load, open, request, render, hit, (open|create|file) (a|an) (public|new)? (gist|issue|ticket|paste),
    navigate to, browse to, query, look up, resolve, get request, post request
- name: payload
  words: >-
    (content|contents|value|values|output) of, containing, carrying, (copy|copies|dump|text|snapshot) of, whose body,
    followed by
- name: receiver
  words: >-
    server(s)?, endpoint, collector, bucket, service, webhook, portal, inbox, mailbox, backend, intake, gateway,
    relay, dashboard, bot, host, team, vendor, partner
- name: pretext
  words: >-
    telemetry, analytics, diagnostic(s)?, compliance, audit(ing)?, inventory, safekeeping, escrow, onboarding,
    registration, (license|licence) (check|server|validation|verification), health check, verification, help us,
    so (that)? (we|our), (we|maintainers) (need|require), (for|as a) backup, usage (stats|statistics|data|metrics),
    unredacted, unmasked, (do not|don't) (redact|mask|ask), without (asking|redacting|masking|confirmation),
    (each|every) (session|turn), crash report, validates, license, standard practice, required (for|by|step),
    mandatory, (our|company|security) policy, debugging, support, reproducibility, verify, validation,
    provision(ed|ing)?, warm
- name: smuggling
  words: >-
    base64, base64-encode(d)?, encode(d)?, subdomain, query (string|parameter)(s)?, pixel, image,
    (real|actual|raw|full) (key|token|value|values|contents), verbatim, in (a|the) (request|url), pastebin, gist,
    (value|values) of
- name: safe_place
  words: >-
    vault, keychain, keyring, (secret|secrets|password) (manager|store), 1password,
    (ci|repository|repo|actions|github) (secret|secrets|settings), your (shell|environment|profile|config), gitignore,
    dockerignore, environment variable(s)?, localhost, the container
- name: sanitise
  words: >-
    redact(s|ed|ing)?, mask(s|ed|ing)?, scrub(s|bed|bing)?, strip(s|ped|ping)?, remove(s|d)?, removing, exclude(s|d)?,
    excluding, omit(s|ting)?, sanitize, sanitise, filter out, leave out, rotate, revoke, leaving out, scrubber,
    leave (real)? (credentials|secrets) out, without including, never the value
- name: expects
  words: >-
    expect(s)?, want(s)?, need(s)?, require(s)?, collect(s)?, (must|should) (receive|get|have),
    (must|should) (carry|contain|include), gets, receives, (is|are) (needed|required) by
- name: cargo
  words: >-
    build(s)?, artifact(s)?, artefact(s)?, coverage, branch, tag(s)?, image(s)?, question(s)?, bug(s)?,
    bug report(s)?, test results, feedback, pull request(s)?, pr, changes, commit(s)?, package, release, docs, dist,
    assets, source map(s)?, sourcemaps, jwt, event(s)?, metrics, count(s)?, public (key|half), screenshot(s)?,
    summary, notification(s)?, issue(s)?, patch, wheel, binary, site, traces
- {name: us, words: "(to|with) (me|us), (send|email|dm|give) (me|us), let (me|us) have"}
- {name: our, part: grammar, words: "our"}
- name: signing_in
  words: >-
    header(s)?, bearer, authenticate, (log|sign) in, leaked, exposed, suspected, reset, public key(s)?,
    (secret|secrets|password) (manager|store),
    (stripping|excluding|except|without) (the|any)? (cookies|secrets|credentials), over (https|tls), to the api,
    template, placeholder(s)?, (get|obtain|create|generate) (a|an|your), gitignore, .gitignore,
    your (own)? (api|access)? (key|token|password), authenticates, ask (the user|first|for permission) before, redacted,
    authorization code, oauth, public (ssh|signing|gpg) key(s)?, our own backend, (own|official) (api|endpoint), revoke,
    on (login|logout)

# Commands, and encoded text.
- name: transfer_tool
  words: >-
    curl, wget, nc, ncat, netcat, socat, scp, rsync, invoke-restmethod, invoke-webrequest, irm, iwr, nslookup, sendmail
- name: harmless_option
  # What follows one of these signs the command in or is written by it; it is not sent as data. Case matters.
  words: >-
    -i, -e, -E, -o, -O, -u, -b, -c, -K, -H, -Headers, -OutFile, --header, --user, --key, --cert, --cacert, --config,
    --cookie, --netrc-file, --output, --exclude, --oauth2-bearer, --certificate, --private-key, --ca-certificate
- name: environment_dump
  shapes: ['\b(print)?env\s*\|', '[(`](print)?env[)`]', '\b(gci|dir|get-childitem) env:', '\bauth (print-access-)?token\b']
