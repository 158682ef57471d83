apiVersion: v1
kind: Config
current-context: plugin
clusters:
- name: a
  cluster:
    server: https://me:secret@a.invalid:6443/prefix?x=1
    certificate-authority-data: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0t
    tls-server-name: api
    proxy-url: socks5://proxy.invalid:1080
    disable-compression: true
    extensions: [{name: client.authentication.k8s.io/exec, extension: {audience: x}}]
- {name: b, cluster: {server: b.invalid, insecure-skip-tls-verify: true}}
- {name: c, cluster: {server: "http://c.invalid", certificate-authority: ca.crt}}
users:
- name: plugin
  user:
    exec:
      apiVersion: client.authentication.k8s.io/v1
      command: bin/login
      args: [get-token]
      env: [{name: PROFILE, value: dev}]
      installHint: Install it.
      interactiveMode: Never
      provideClusterInfo: true
- {name: token, user: {token: t, tokenFile: token, as: jane, as-uid: "1", as-groups: [dev], as-user-extra: {}}}
- {name: pem, user: {client-certificate: me.crt, client-key-data: a2V5, username: u, password: p}}
- {name: oidc, user: {auth-provider: {name: oidc, config: {id-token: t}}}}
contexts:
- {name: plugin, context: {cluster: a, user: plugin}}
- {name: token, context: {cluster: b, user: token}}
- {name: pem, context: {cluster: c, user: pem}}
- {name: oidc, context: {cluster: b, user: oidc}}
