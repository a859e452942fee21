# Built-in profiles. A profile of the same name in clouds-public.yaml wins.
public-clouds:
  otc:
    auth: {auth_url: "https://iam.{region_name}.otc.t-systems.com/v3"}
    regions: [eu-de, eu-nl]
    cce_dialect: otc
  otc-swiss:
    auth: {auth_url: "https://iam-pub.eu-ch2.sc.otc.t-systems.com/v3"}
    regions: [eu-ch2]
    cce_dialect: otc
  huawei:
    cce_dialect: huawei
