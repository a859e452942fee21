"""The built-in profiles say what openstacksdk's say. Only files are read."""

import re

import pytest
import yaml
from openstack.config import vendors

from tools.mirror import ROOT

BUILT_IN = yaml.safe_load((ROOT / "src/clouds/session/settings/profiles.yaml").read_text())
# The other settings of a profile are for openstacksdk's own helpers, or name an API as a whole.
PER_SERVICE = ("_endpoint_override", "_service_name", "_service_type", "_default_microversion")


def facts(profile):
    auth = dict(profile.get("auth", {}))
    # The provider always asks for Keystone's v3, and openstacksdk's otc-swiss lacks its scheme.
    auth["auth_url"] = re.sub(r"^https://|(/v3|/v2\.0)?/?$", "", auth.get("auth_url", ""))
    regions = profile.get("regions") or [profile["region_name"]]
    names = [region["name"] if isinstance(region, dict) else region for region in regions]
    return auth, names, {key: value for key, value in profile.items() if key.endswith(PER_SERVICE)}


@pytest.mark.parametrize("name", sorted(vendors.profiles()))
def test_a_profile_of_openstacksdk_is_built_in(name):
    theirs, ours = vendors.get_profile(name), BUILT_IN["public-clouds"]
    if theirs.get("status") == "shutdown":
        assert name in BUILT_IN["closed"] and name not in ours
    elif downloaded_from := theirs.get("profile"):
        assert ours[name] == ours[downloaded_from]
    else:
        assert facts(ours[name]) == facts(theirs)
