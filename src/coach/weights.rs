//! The trained weights, and the arithmetic code that they are stored in.
//!
//! Most weights are 0 and the rest resemble their neighbours. A code that predicts each from those
//! neighbours is far smaller than gzip makes the plain numbers. `examples/tune` writes the files.

use super::layout::{Family, Layout};

const FILES: [&[u8]; 4] = [
    include_bytes!("weights/classic.bin"),
    include_bytes!("weights/narrow.bin"),
    include_bytes!("weights/guarded.bin"),
    include_bytes!("weights/besieged.bin"),
];

/// No weight is larger than this, so a window's sum fits in 16 bits.
pub const LARGEST_WEIGHT: i16 = 1000;

/// The weights that ship with the coach.
pub fn load(family: Family, layout: &Layout) -> Vec<i16> {
    decode(FILES[family as usize], layout)
}

/// Reads what [`encode`] wrote.
pub fn decode(file: &[u8], layout: &Layout) -> Vec<i16> {
    let mut bytes = file.iter();
    let (mut offset, mut range) = (0_u32, 1_u32);
    let mut weights = vec![0; layout.twins.len()];
    walk(&mut weights, layout, &mut |chance, _| {
        while range < 1 << 24 {
            offset = offset << 8 | u32::from(*bytes.next().unwrap_or(&0));
            range <<= 8;
        }
        let split = (range >> 16) * chance;
        let yes = offset < split;
        (offset, range) = if yes { (offset, split) } else { (offset - split, range - split) };
        yes
    });
    weights
}

/// Packs weights in which twins are equal and none exceeds [`LARGEST_WEIGHT`].
pub fn encode(weights: &[i16], layout: &Layout) -> Vec<u8> {
    // The file is one long number. Each answer narrows the range that it lies in.
    let (mut file, mut range) = (Vec::new(), 1_u32);
    walk(&mut weights.to_vec(), layout, &mut |chance, yes| {
        while range < 1 << 24 {
            file.push(0);
            range <<= 8;
        }
        let split = (range >> 16) * chance;
        let mut carry = if yes { 0 } else { u64::from(split) };
        for byte in file.iter_mut().rev() {
            if carry == 0 {
                break;
            }
            carry += u64::from(*byte);
            (*byte, carry) = (carry as u8, carry >> 8);
        }
        range = if yes { split } else { range - split };
        yes
    });
    file
}

/// Spells out each weight as questions: is it above 0 in size, above 1, and so on, and is it
/// negative? `ask` gets the chance of a yes out of 65,536 and the answer for the weight now in place,
/// and returns the true answer. So one walk serves both for writing and for reading.
fn walk(weights: &mut [i16], layout: &Layout, ask: &mut dyn FnMut(u32, bool) -> bool) {
    // How often each question got a no and a yes, by what the neighbours were like.
    let mut tallies = [[[1_u32; 2]; 16]; 16];
    let mut ask = |context: usize, question: usize, answer: bool| {
        let tally = &mut tallies[context.min(15)][question.min(15)];
        let chance = (u64::from(tally[1]) << 16) / u64::from(tally[0] + tally[1]).max(1);
        let answer = ask((chance as u32).max(1), answer);
        tally[usize::from(answer)] += 2;
        answer
    };
    for (index, &twin) in layout.twins.iter().enumerate() {
        let at = |index: usize| weights.get(index).copied().unwrap_or(0);
        let weight = if (twin as usize) < index {
            at(twin as usize)
        } else {
            // The same pattern with one tile a rank lower, and with all three a rank lower.
            let near = [0x001, 0x010, 0x100, 0x111].map(|back| at(index.wrapping_sub(back)));
            spell(at(index), near, &mut ask)
        };
        if let Some(place) = weights.get_mut(index) {
            *place = weight;
        }
    }
}

/// Asks the questions about one weight, each with a context and a number, and returns the weight
/// that the answers describe.
fn spell(known: i16, near: [i16; 4], ask: &mut dyn FnMut(usize, usize, bool) -> bool) -> i16 {
    let spread: usize = near.iter().map(|weight| usize::from(weight.unsigned_abs())).sum();
    let context = (spread * spread + 1).ilog2() as usize;
    let mut size = 0;
    while size < LARGEST_WEIGHT && ask(context, 1 + size as usize, known.abs() > size) {
        size += 1;
    }
    let lean = (near.iter().sum::<i16>() + near[3]).clamp(-7, 7);
    if size > 0 && ask((lean + 7) as usize, 0, known < 0) { -size } else { size }
}
