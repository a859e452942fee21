//! The `kubernetes_taints` function.

use crate::{
    clouds::Clouds,
    plugin::{Function, FunctionError, Parameter, Registry, Signature, Type, Value},
};

/// GKE's spelling, and that of Kubernetes.
const EFFECTS: [(&str, &str); 3] = [
    ("NO_SCHEDULE", "NoSchedule"),
    ("PREFER_NO_SCHEDULE", "PreferNoSchedule"),
    ("NO_EXECUTE", "NoExecute"),
];

pub fn register(types: &mut Registry<Clouds>) {
    types.function("kubernetes_taints", KubernetesTaints);
}

struct KubernetesTaints;

impl Function for KubernetesTaints {
    fn signature(&self) -> Signature {
        let taints = Type::list(Type::object(
            ["key", "value", "effect"].map(|name| (name, Type::String)),
        ));
        Signature {
            summary: "Turns GKE's taints into the form that Kubernetes and CCE take.".into(),
            description: "Respells each effect: `NO_SCHEDULE` becomes `NoSchedule`, `PREFER_NO_SCHEDULE` becomes \
                `PreferNoSchedule` and `NO_EXECUTE` becomes `NoExecute`. An effect that is already spelt so is kept, \
                and any other is an error. Keys, values and order stay as they are."
                .into(),
            parameters: vec![Parameter {
                name: "taints".into(),
                ty: taints.clone(),
                description: "Objects with `key`, `value` and `effect`, such as a GKE pool's `config.taints`.".into(),
            }],
            returns: taints,
        }
    }

    fn call(&self, arguments: &[Value]) -> Result<Value, FunctionError> {
        let taints = arguments
            .iter()
            .flat_map(Value::items)
            .enumerate()
            .map(|(index, taint)| {
                respell(taint).map_err(|problem| FunctionError {
                    argument: Some(0),
                    message: format!("taint {index} {problem}"),
                })
            });
        taints.collect::<Result<_, _>>().map(Value::List)
    }
}

fn respell(taint: &Value) -> Result<Value, String> {
    let given = taint.get("effect").as_str().unwrap_or_default();
    let Some((_, effect)) = EFFECTS
        .into_iter()
        .find(|&(gke, kubernetes)| given == gke || given == kubernetes)
    else {
        let known = EFFECTS.map(|(gke, _)| gke).join(", ");
        return Err(format!(
            "has the effect {given:?}, which is not one of {known}"
        ));
    };
    let mut taint = taint.clone();
    taint.set("effect", effect);
    Ok(taint)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn taints(effects: &[&str]) -> Value {
        Value::list(
            effects
                .iter()
                .map(|&effect| Value::object([("key", "k"), ("value", ""), ("effect", effect)])),
        )
    }

    #[test]
    fn respells_effects_and_nothing_else() {
        let respelt = taints(&["NoExecute", "PreferNoSchedule", "NoSchedule"]);
        let from_gke = taints(&["NO_EXECUTE", "PREFER_NO_SCHEDULE", "NO_SCHEDULE"]);
        for given in [from_gke, respelt.clone()] {
            assert_eq!(KubernetesTaints.call(&[given]).unwrap(), respelt);
        }
    }

    #[test]
    fn names_the_taint_whose_effect_it_does_not_know() {
        let error = KubernetesTaints
            .call(&[taints(&["NO_EXECUTE", "EFFECT_UNSPECIFIED"])])
            .unwrap_err();
        assert!(
            error
                .message
                .starts_with(r#"taint 1 has the effect "EFFECT_UNSPECIFIED""#)
        );
        assert!(
            KubernetesTaints
                .call(&[Value::list([Value::Null])])
                .is_err()
        );
    }
}
