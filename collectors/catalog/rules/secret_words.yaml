# Names are split into lower-case words: X-API-Key, apiKey and API_KEY are all "api key".
# Under such a name, even a short word is a credential.
- {role: password, words: password passwd passphrase pass pwd pw passcode}
# Under such a name, a credential is longer than a word.
- {role: token, words: token secret apikey accesskey secretkey privatekey credential credentials creds bearer authorization cookie cookies pat jwt}
# Under such a name, a credential is random text.
- {role: weak, words: key keys apikeys tokens secrets auth authentication session sig signature pin otp}
# Under such a name, even a number is a secret.
- {role: pin, words: pin otp totp}
# Before "key", these make the name a token's.
- {role: key_kind, words: api access secret private auth license app application account master admin subscription service role signing encryption client}
# At the end of a name, as in DB_PASSWORD_PROD, these only say which one it is.
- {role: qualifier, words: prod production dev development staging stage test qa local ro rw readonly main old new value}
- {role: prompt, words: prompt prompts message msg instruction instructions persona task goal question ask query q print}
# TOKEN_FILE, --no-auth and PUBLIC_KEY only speak of a credential.
- role: harmless_last
  words: >-
    file files path paths dir directory folder url uri endpoint id name names var env type mode method limit ttl expiry
    timeout region user username host port scope scopes enabled disabled required helper command cmd provider store
    storage backend length size count budget prefix format arn stdin source domain issuer audience algorithm version
    tenant client fingerprint thumbprint header model image ref database
- {role: harmless_first, words: "no use enable disable max min require skip allow show num encrypted hashed idempotency"}
- {role: harmless_anywhere, words: public publishable pub anon}
# One of these words makes a value a placeholder.
- role: placeholder_mark
  words: >-
    your yours here replace replaceme insert enter paste placeholder example sample dummy changeme change todo tbd fixme
    redacted removed credential dashboard aqui ici hier votre dein deine
# A value made only of these words, the words of names and short numbers is a placeholder too.
- role: placeholder_filler
  words: >-
    my the a an some test testing demo fake mock dev local value string not no needed used set unset is any anything
    empty na n unused default foo bar baz abc xyz sk ghp xoxb required me this personal actual real goes db lm studio ollama
    lmstudio vllm llama none null nokey unneeded unnecessary ignored optional without require proj ant
- {role: switch_value, words: "true false yes no on off none null nil undefined auto enabled disabled required optional include omit oauth oauth2 basic bearer"}
# Prefixes of values that a secret store or the client resolves.
- role: secret_store
  words: >-
    op:// vault: ref+ keyring: keychain: secretref: secret:// sm:// gcp-secret: doppler: infisical: bws: bw:// pass://
    env: file: cmd: arn: ssm: @microsoft.keyvault( __encrypted__: encrypted: enc[ enc: projects/ process.env. os.environ env.
- {role: auth_scheme, words: bearer basic token apikey api-key bot key sentry-bearer ssws}
# Options that take a password, key or prompt in some programs, and something harmless in others.
- {role: unclear_option, words: -p -P -k -K -t -a -w -s}
# Options whose value is a command line or code.
- {role: code_option, words: -c -lc -ic -lic -ilc -cl -ec -xc -euc -e /c /k -command --command --eval --call -s --split-string eval}
# In icon@2x.png or user@1000.service, what looks like a top-level domain is a file type.
- role: not_a_domain
  words: >-
    xpi png jpg jpeg gif svg webp ico js mjs cjs ts json jsonc yaml yml toml md mdc txt log service socket slice scope
    timer tgz gz zip jar vsix exe dll lock css html git whl
# These end like DBPASS and MYSQLPWD.
- role: not_a_password
  words: >-
    bypass compass encompass surpass overpass underpass trespass askpass multipass renderpass subpass prepass lowpass
    highpass bandpass lastpass keepass gopass getpass oldpwd
# In a:b@c, these make it a package or an address rather than a login.
- {role: not_a_user, words: npm jsr pkg plugin github gitlab bitbucket mailto sip xmpp acct user serviceaccount group from to cc author}
# In a/b@c, these make it a repository or package.
- {role: revision, words: latest next beta alpha canary stable main master dev develop HEAD}
# Options that may take name:password.
- {role: login_option, words: -u -U -a --user --username --proxy-user --login --basic --basic-auth --userpass --oauth2-user}
- {role: web_client, words: curl wget http https xh smbclient rpcclient lftp}
- {role: database_client, words: sqlplus sqlcl sql sqlldr expdp impdp rman}
# Options whose value is another program's command line.
- {role: command_option, words: --stdio --cmd --exec --run --server --server-command --entrypoint}
# Their arguments are patterns, filters and formats, never prompts.
- {role: filter_program, words: jq yq gojq jaq awk gawk sed grep egrep rg tr cut date find sort stat}
# Their -p and the like take no password.
- role: ordinary_program
  words: >-
    git gh ssh scp rsync cp mv rm ls ln touch head tail tar ps wc tmux make cargo pip pytest tsc eslint prettier ruff
    kubectl helm psql pg_dump pg_restore docker-compose base64 xargs afplay notify-send claude codex gemini
# The last word of a config's key that holds a command, a URL, or variables and headers.
- {role: command_key, words: command cmd bash powershell linux osx windows script helper notify refresh export line suggestion wrapper}
- {role: url_key, words: url uri}
- {role: values_key, words: env envs environment headers}
