use serde_json::{Value, json};

use super::{Pairs, session};
use crate::clouds::session::credentials::{Credentials, scope};
use crate::clouds::session::{AuthType, Session};

const CLOUDS: &str = r#"
# As Horizon writes it: both the id and the name of the project, and no password.
shared: &shared
  auth_url: https://keystone.test:5000
  username: "ann"
clouds:
  a: &a
    auth:
      <<: *shared
      project_id: 0123e456
      project_name: "alpha"
      user_domain_name: "Default"
    regions:
      - One
      - name: Two
        values: {interface: internal}
    identity_api_version: 3
    cache: {expiration: {server: 5}}
  b:
    <<: *a
    auth_type: v3oidcpassword
"#;

fn password_user(session: &Session) -> Value {
    match &session.connection().unwrap().account.credentials {
        Credentials::Identity { identity, .. } => identity["password"]["user"].clone(),
        _ => Value::Null,
    }
}

fn error_of(session: &Session) -> String {
    session.connection().err().unwrap().to_string()
}

#[test]
fn the_environment_adds_only_secrets_and_the_region_to_a_named_cloud() {
    let variables = [
        ("OS_CLOUD", "a"),
        ("OS_PASSWORD", " pw \r"),
        ("OS_REGION_NAME", "Two"),
        ("OS_PROJECT_NAME", "other"),
        ("OS_AUTH_TYPE", "token"),
        ("OS_TOKEN", "stale"),
        ("OS_NETWORK_ENDPOINT_OVERRIDE", "https://other.test"),
    ];
    let (session, _folder) = session(&[], &variables, CLOUDS);
    let settings = session.settings().unwrap();
    assert_eq!(
        password_user(&session),
        json!({"name": "ann", "domain": {"name": "Default"}, "password": " pw "})
    );
    assert_eq!(
        scope(settings),
        Some(json!({"project": {"id": "0123e456"}}))
    );
    assert_eq!(
        (settings.region(), settings.interface(&["network"])),
        (Some("Two"), "internal")
    );
    assert_eq!(settings.of_service(&["network"], "endpoint_override"), None);
    assert_eq!(session.auth_url().unwrap(), "https://keystone.test:5000/v3");
}

#[test]
fn the_block_wins_with_a_whole_scope() {
    for (block, wanted) in [
        (
            ("tenant-name", "beta"),
            json!({"project": {"name": "beta", "domain": {"name": "Default"}}}),
        ),
        (("system_scope", "all"), json!({"system": {"all": true}})),
        (("domain_name", "D"), json!({"domain": {"name": "D"}})),
        (("project_name", ""), json!({"project": {"id": "0123e456"}})),
    ] {
        let (session, _folder) =
            session(&[block, ("cloud", "a")], &[("OS_CLOUD", "nowhere")], CLOUDS);
        assert_eq!(scope(session.settings().unwrap()), Some(wanted));
        assert_eq!(session.default_region().as_deref(), Some("One"));
    }
}

#[test]
fn another_users_password_is_never_sent() {
    let (session, _folder) = session(
        &[("cloud", "a")],
        &[("OS_USERNAME", "bob"), ("OS_PASSWORD", "bobs")],
        CLOUDS,
    );
    assert!(error_of(&session).contains("the OS_* variables belongs to another"));
}

#[test]
fn huaweis_variables_stay_out_of_another_cloud() {
    let variables = [
        ("HW_REGION_NAME", "cn-north-4"),
        ("HW_USER_PASSWORD", "huaweis"),
    ];
    let (session, _folder) = session(&[("cloud", "a")], &variables, CLOUDS);
    assert_eq!(session.default_region().as_deref(), Some("One"));
    assert!(error_of(&session).contains("password is not set"));
}

#[test]
fn secure_yaml_and_profiles_join_the_only_cloud() {
    let (session, folder) = session(
        &[],
        &[],
        "clouds: {only: {profile: mine, auth: {username: ann, password: old}}}",
    );
    std::fs::write(
        folder.path().join("secure.yml"),
        "clouds: {only: {auth: {password: 0o17}}}",
    )
    .unwrap();
    let profiles = "public-clouds: {mine: {auth: {auth_url: 'https://{region_name}.test/v2.0/'}, regions: [r1, r2]}}";
    std::fs::write(folder.path().join("clouds-public.yaml"), profiles).unwrap();
    assert_eq!(password_user(&session)["password"], "0o17");
    assert_eq!(session.auth_url().unwrap(), "https://r1.test/v3");
}

#[test]
fn a_file_saved_on_windows_reads_the_same_and_values_stay_as_written() {
    for password in ["0123", "1e5", "1.10", "yes", "2024-01-01", "0x1F"] {
        let text = CLOUDS
            .replace("username:", &format!("password: {password}\n  username:"))
            .replace('\n', "\r\n");
        let (session, _folder) = session(&[("cloud", "a")], &[], &format!("\u{feff}{text}"));
        assert_eq!(password_user(&session)["password"], password);
    }
}

#[test]
fn a_password_that_yaml_swallows_is_explained() {
    for password in ["#hush", "&hush", "!hush", "*hush", "@hush", "%hush"] {
        let text = CLOUDS.replace("username:", &format!("password: {password}\n  username:"));
        let error = error_of(&session(&[("cloud", "a")], &[], &text).0);
        assert!(
            error.contains("quote a value") && !error.contains("hush"),
            "{error}"
        );
    }
}

#[test]
fn errors_name_the_place_and_quote_no_secret() {
    let cases: [(Pairs<'_>, &str, &str); 6] = [
        (&[("cloud", "c")], CLOUDS, "has only: a, b"),
        (&[], CLOUDS, "Set OS_CLOUD to one of: a, b"),
        (
            &[("cloud", "a")],
            CLOUDS,
            "password is not set in the cloud \"a\" in",
        ),
        (
            &[],
            "clouds:\n  a:\n    auth:\n      password: *hush\n",
            "line 4",
        ),
        (&[], "clouds: {a: {profile: gone}}", "the profile \"gone\""),
        (
            &[],
            "clouds: {a: {auth_type: none, verify: perhaps}}",
            "must be true or false",
        ),
    ];
    for (block, clouds, wanted) in cases {
        let error = error_of(&session(block, &[], clouds).0);
        assert!(error.contains(wanted) && !error.contains("hush"), "{error}");
    }
}

#[test]
fn the_strongest_credential_decides_the_type() {
    let cases: [(Pairs<'_>, Pairs<'_>, AuthType); 12] = [
        (
            &[("token", "t")],
            &[("OS_AUTH_TYPE", "password"), ("OS_PASSWORD", "p")],
            AuthType::Token,
        ),
        (
            &[("application_credential_id", "i")],
            &[("OS_PASSWORD", "p")],
            AuthType::ApplicationCredential,
        ),
        (
            &[("cloud", "b"), ("password", "p")],
            &[],
            AuthType::OidcPassword,
        ),
        (
            &[("auth_type", "V3Password"), ("token", "t")],
            &[],
            AuthType::Password,
        ),
        (
            &[("passcode", "1")],
            &[("OS_PASSWORD", "p")],
            AuthType::MultiFactor,
        ),
        (&[("passcode", "1")], &[], AuthType::Totp),
        (
            &[("client_secret", "s")],
            &[],
            AuthType::OidcClientCredentials,
        ),
        (
            &[("access_key", "k")],
            &[("OS_PASSWORD", "p")],
            AuthType::AkSk,
        ),
        (
            &[],
            &[("OS_ACCESS_KEY", "k"), ("OS_PASSWORD", "p")],
            AuthType::Password,
        ),
        (&[], &[("HW_ACCESS_KEY", "k")], AuthType::AkSk),
        (
            &[("endpoint", "e"), ("password", "p")],
            &[],
            AuthType::HttpBasic,
        ),
        (&[("endpoint", "e")], &[], AuthType::None),
    ];
    for (block, variables, wanted) in cases {
        let (session, _folder) = session(block, variables, CLOUDS);
        assert_eq!(
            AuthType::of(session.settings().unwrap()).unwrap(),
            wanted,
            "{block:?} {variables:?}"
        );
    }
}

#[test]
fn a_token_stands_in_only_for_a_way_that_needs_a_person() {
    let cases: [(&str, Pairs<'_>, AuthType); 9] = [
        (
            "auth_type: v3multifactor, password: p, passcode: 1",
            &[],
            AuthType::Token,
        ),
        (
            "auth_type: v3oidcdeviceauthz, client_secret: s",
            &[],
            AuthType::Token,
        ),
        (
            "auth_type: v3samlpassword, password: p",
            &[],
            AuthType::Token,
        ),
        (
            "auth_type: v3oidcpassword, client_secret: s",
            &[],
            AuthType::Token,
        ),
        ("auth_type: password", &[], AuthType::Token),
        ("auth_type: password, password: p", &[], AuthType::Password),
        (
            "auth_type: v3applicationcredential",
            &[],
            AuthType::ApplicationCredential,
        ),
        (
            "auth_type: v3oidcclientcredentials",
            &[],
            AuthType::OidcClientCredentials,
        ),
        ("password: p", &[("passcode", "1")], AuthType::MultiFactor),
    ];
    for (entry, block, wanted) in cases {
        let clouds = format!("clouds: {{a: {{username: ann, {entry}}}}}");
        let (session, _folder) = session(block, &[("OS_TOKEN", "t")], &clouds);
        let found = AuthType::of(session.settings().unwrap());
        assert_eq!(found.unwrap(), wanted, "{entry}");
    }
}

#[test]
fn a_built_in_profile_gives_the_address_and_the_first_region() {
    let entry = |profile: &str| {
        let clouds = format!("clouds: {{a: {{profile: '{profile}', username: ann, password: p}}}}");
        session(&[], &[], &clouds)
    };
    for (profile, host, region) in [
        ("ovh", "auth.cloud.ovh.net", None),
        ("https://vexxhost.com", "auth.vexxhost.net", None),
        ("conoha", "identity.sin1.conoha.io", Some("sin1")),
        ("citycloud", "buf1.citycloud.com:5000", Some("Buf1")),
    ] {
        let (session, _folder) = entry(profile);
        let url = session.auth_url().unwrap().to_lowercase();
        assert_eq!(url, format!("https://{host}/v3"));
        assert_eq!(session.default_region().as_deref(), region);
    }
    assert!(error_of(&entry("ultimum").0).contains("has shut down"));
}

#[test]
fn a_stronger_tls_setting_beats_its_weaker_opposite() {
    let insecure = |block| {
        session(block, &[("OS_INSECURE", "1")], "")
            .0
            .http_options()
            .unwrap()
            .tls
            .insecure
    };
    assert!(insecure(&[]) && !insecure(&[("validate_certs", "true")]));
}

#[test]
fn verify_may_name_the_authority_and_cacert_beats_it() {
    for (entry, wanted) in [
        ("verify: /path/ca.pem", "/path/ca.pem"),
        ("cacert: own.pem, verify: ca.pem", "own.pem"),
    ] {
        let clouds = format!("clouds: {{a: {{{entry}}}}}");
        let (session, _folder) = session(&[], &[("OS_INSECURE", "1")], &clouds);
        let tls = session.http_options().unwrap().tls;
        assert!(
            !tls.insecure && tls.ca_cert == Some(wanted.into()),
            "{entry}"
        );
    }
}

#[test]
fn region_name_may_be_a_list_and_stays_as_written() {
    for (written, wanted) in [
        ("[One, Two]", "One"),
        ("One, Two", "One"),
        ("no", "no"),
        ("01", "01"),
        ("7", "7"),
    ] {
        let clouds = format!("clouds:\n  a:\n    region_name: {written}\n");
        let (session, _folder) = session(&[], &[], &clouds);
        assert_eq!(session.default_region().as_deref(), Some(wanted));
    }
}

#[test]
fn a_project_named_twice_is_the_one_inside_auth_with_one_warning() {
    let with = |beside: &str| {
        let clouds =
            format!("clouds: {{a: {{project_name: {beside}, auth: {{tenant_name: inside}}}}}}");
        let (session, _folder) = session(&[], &[], &clouds);
        assert_eq!(
            session.settings().unwrap().get("project_name"),
            Some("inside")
        );
        (session.take_warnings(), session.take_warnings())
    };
    let (first, second) = with("beside");
    assert!(
        first[0]
            .detail
            .starts_with("project_name has one value inside auth")
    );
    assert_eq!(
        (first.len(), second.len(), with("inside").0.len()),
        (1, 0, 0)
    );
}
