//! Which of CCE's refusals pass by themselves, and what to tell the user about the others.

use super::api::CceApi;
use crate::http::Error;

/// CCE refuses to delete a pool that has prepaid nodes.
pub const UNSUBSCRIBE: &str = "Unsubscribe its nodes first, in the CCE console under Nodes > More > Unsubscribe or in the Billing Center.";

pub(super) enum Refusal {
    /// Worth sending again later.
    Busy(Error),
    Final(Error),
}

impl CceApi<'_> {
    pub(super) async fn classify(&self, cluster_id: &str, error: Error) -> Refusal {
        let busy = error.is_throttled() || error.is_busy();
        // A 403 stands for a missing permission and for a cluster that is not available alike.
        if error.status() == Some(403)
            && let Ok(cluster) = self.cluster(cluster_id).await
            && cluster.phase != "Available"
        {
            let state = format!("Cluster {} is in phase {}", cluster.name, cluster.phase);
            if cluster.is_busy() {
                return Refusal::Busy(error.with_next_step(format!("{state}.")));
            }
            let advice = format!("{state}: make it available, then apply again.");
            return Refusal::Final(error.with_next_step(advice));
        }
        if busy {
            return Refusal::Busy(error.with_next_step("The cluster is busy with other work."));
        }
        Refusal::Final(match code(&error).and_then(advice) {
            Some(advice) => error.with_next_step(advice),
            None => error,
        })
    }
}

/// The number in a code such as `CCE.01400007`.
fn code(error: &Error) -> Option<u32> {
    let mut codes = error.codes().iter();
    codes.find_map(|code| code.strip_prefix("CCE.")?.parse().ok())
}

fn advice(code: u32) -> Option<&'static str> {
    Some(match code {
        1_400_002 => "Choose a subnet in the cluster's VPC.",
        1_400_007..=1_400_013 | 1_400_019 | 1_400_020 => {
            "The project is out of quota: have it raised, or ask for fewer or smaller nodes."
        }
        1_400_014 => "The cluster is full: enlarge it, or ask for fewer nodes.",
        1_400_016 | 1_400_018 | 1_400_021 | 1_400_022 => {
            "The flavor, system or disk type is sold out or not offered here: choose another, or another zone."
        }
        _ => return None,
    })
}
