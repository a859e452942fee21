"""examples/project, applied as it stands."""

import json
import shutil

from tests.harness import unique
from tests.harness.lab import Account
from tools.catalog.model import ROOT


def test_a_user_of_the_project_signs_in_with_its_role_and_quotas(tf, lab):
    name, user, password = unique("team"), unique("user"), unique("password")
    (tf.dir / "versions.tf").unlink()
    shutil.copy(ROOT / "examples/project/main.tf", tf.dir)
    tf.provider(**lab.admin.settings)
    tf.env |= {
        "TF_VAR_name": name,
        "TF_VAR_users": json.dumps({user: "user@example.com"}),
        "TF_VAR_first_passwords": json.dumps({user: password}),
    }

    tf.apply()

    project = tf.outputs()["project_id"]
    login = {"username": user, "password": password, "project_name": name}
    cloud = Account(lab.member.entry | {"auth": lab.member.auth | login}).sdk
    assert cloud.current_project_id == project
    assert "member" in cloud.session.auth.get_access(cloud.session).role_names
    assert cloud.compute.get_quota_set(project).cores == 80
    assert cloud.block_storage.get_quota_set(project).gigabytes == 2000
    assert cloud.network.get_quota(project).floating_ips == 4
    assert password not in tf.state_file.read_text()
    tf.assert_empty_plan()

    tf.destroy()
    assert lab.admin.sdk.identity.find_project(name) is None
