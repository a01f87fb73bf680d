//! Megabytes that are read at random. On Linux they are asked for in large pages, which are quicker to find.

#[cfg(target_os = "linux")]
pub type Table = memmap2::MmapMut;

#[cfg(target_os = "linux")]
pub fn of_zeros(length: usize) -> Table {
    let table = Table::map_anon(length).expect("there is memory for the bounds");
    // A system with no large pages says so, and is only slower.
    let _ = table.advise(memmap2::Advice::HugePage);
    table
}

#[cfg(not(target_os = "linux"))]
pub type Table = Vec<u8>;

#[cfg(not(target_os = "linux"))]
pub fn of_zeros(length: usize) -> Table {
    vec![0; length]
}
