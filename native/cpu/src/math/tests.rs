use super::exponential::*;
use super::special::*;
use super::trigonometric::*;
use super::*;
use rand::{RngExt, SeedableRng};

/// Edge values, then numbers of every magnitude, then numbers of ordinary size.
fn samples<T: Real>() -> Vec<T> {
    let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(1);
    let edges =
        [0.0, 1.0, 0.5, 2.0, 3.0, 88.7, 89.4, 709.7, 710.4, 1e-320, 1e-42, f64::INFINITY, f64::NAN];
    let exponents = T::either(-150.0..128.0, -1075.0..1024.0);
    let mut sizes = edges.to_vec();
    sizes.extend((0..20_000).map(|_| rng.random_range::<f64, _>(exponents.clone()).exp2()));
    sizes.extend((0..40_000).map(|_| rng.random_range(-8.0..10.0f64).exp2()));
    sizes.into_iter().flat_map(|x| [T::of(x), T::of(-x)]).collect()
}

fn assert_within<T: Real>(ulps: f64, got: T, want: f64, name: &str, at: &[f64]) {
    let (got, rounded) = (got.wide(), T::of(want).wide());
    let floor = T::min_positive_value().wide();
    let unit = want.abs().max(floor).log2().floor().exp2() * T::epsilon().wide();
    let close =
        got == rounded || (got.is_nan() && want.is_nan()) || (got - want).abs() <= ulps * unit;
    let signed = want != 0.0 || got.is_sign_negative() == want.is_sign_negative();
    assert!(close && signed, "{name}{at:?} is {got:e}, not {want:e}");
}

fn check_functions<T: Real>() {
    let logistic =
        |x: f64| if x < 0.0 { x.exp() / (1.0 + x.exp()) } else { 1.0 / (1.0 + (-x).exp()) };
    // Below 1, `libm` gives numbers where there are none.
    let real_acosh = |x: f64| if x < 1.0 { f64::NAN } else { libm::acosh(x) };
    macro_rules! check {
        ($($name:ident $ulps:literal $reference:expr $(, unless $skip:ident)?;)+) => {$(
            for x in samples::<T>() {
                $(if $skip(x) { continue; })?
                assert_within($ulps, $name(x), $reference(x.wide()), stringify!($name), &[x.wide()]);
            }
        )+};
    }
    check! {
        exp 1.0 libm::exp; expm1 2.0 libm::expm1; sigmoid 3.0 logistic;
        log 2.0 libm::log; log2 2.0 libm::log2; log10 0.51 libm::log10; log1p 2.0 libm::log1p;
        sinh 6.0 libm::sinh; cosh 6.0 libm::cosh; tanh 3.0 libm::tanh;
        asinh 3.0 libm::asinh; acosh 3.0 real_acosh; atanh 3.0 libm::atanh;
        sin 2.0 libm::sin, unless is_far; cos 2.0 libm::cos, unless is_far; tan 4.0 libm::tan, unless is_far;
        asin 4.0 libm::asin; acos 4.0 libm::acos; atan 3.0 libm::atan;
        cbrt 0.51 libm::cbrt; erf 3.0 libm::erf; erfinv 4.0 erfinv::<f64>;
        gamma 0.51 libm::tgamma; log_gamma 1.0 libm::lgamma; digamma 1.0 |x| polygamma(x, 0.0);
    }
}

#[test]
fn singles_keep_their_bounds() {
    check_functions::<f32>();
}

#[test]
fn doubles_keep_their_bounds() {
    check_functions::<f64>();
}

#[test]
fn the_quick_logarithm_has_the_same_bits() {
    fn check<T: Real>() {
        for x in samples::<T>() {
            assert_eq!(x.is_ordinary(), x.is_normal() && x > T::ZERO);
            assert!(!x.is_ordinary() || ordinary_log(x) == log(x), "at {}", x.wide());
        }
    }
    check::<f32>();
    check::<f64>();
}

#[test]
fn functions_of_two_singles_round_correctly() {
    let all = samples::<f32>();
    let few: Vec<f32> = all[..26].iter().chain(all.iter().step_by(397)).copied().collect();
    for (&x, &y) in few.iter().flat_map(|x| few.iter().map(move |y| (x, y))) {
        let at = [x.wide(), y.wide()];
        assert_within(0.51, pow(x, y), libm::pow(at[0], at[1]), "pow", &at);
        assert_within(0.51, hypot(x, y), libm::hypot(at[0], at[1]), "hypot", &at);
    }
}

#[test]
fn erfinv_undoes_erf() {
    for y in samples::<f64>().into_iter().filter(|y| (1e-300..1.0).contains(&y.abs())) {
        assert_within(4.0, libm::erf(erfinv(y)), y, "erf of erfinv", &[y]);
    }
}

#[test]
fn polygamma_has_its_known_values() {
    let (euler, pi_squared, apery) =
        (std::f64::consts::EULER_GAMMA, 9.869_604_401_089_358, 1.202_056_903_159_594_2);
    for (x, order, want) in [
        (1.0, 0.0, -euler),
        (-0.5, 0.0, 2.0 - euler - 4f64.ln()),
        (1.0, 1.0, pi_squared / 6.0),
        (-0.5, 1.0, pi_squared / 2.0 + 4.0),
        (1.0, 2.0, -2.0 * apery),
        (-0.5, 2.0, 16.0 - 14.0 * apery),
    ] {
        assert!((polygamma(x, order) - want).abs() < 1e-13, "order {order} at {x}");
    }
}
