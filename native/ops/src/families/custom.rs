use crate::{Operator, Type, plugin};

pub fn operators() -> Vec<Operator> {
    vec![
        // The bindings take over a call that names an operator which was written on the JVM.
        Operator::new("Custom", "Calls an operator that `operator/register` or `operator/load-library` has added. Any other key is a parameter of that operator.")
            .required("data", Type::Arrays, "The inputs.")
            .required("op_type", Type::Text, "The operator's name.")
            .open()
            .run(|c| plugin::call(c.text("op_type"), c.inputs(0), &c.extras)),
        Operator::new("_outputs", "Gives its inputs, for `out`.").required("data", Type::Arrays, "The inputs.").elementwise().run_many(|c| Ok(c.inputs(0).iter().cloned().collect())),
        Operator::new("_detach", "Gives a copy with no history.").data().elementwise().run(|c| c.input(0).detach()),
    ]
}
