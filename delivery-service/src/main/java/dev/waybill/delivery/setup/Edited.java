package dev.waybill.delivery.setup;

import jakarta.persistence.MappedSuperclass;

/** A record that people edit. Edits take turns, so its version needs no lock of its own. */
@MappedSuperclass
abstract class Edited {

    private long version;

    /** 0 until it is first stored. */
    long version() {
        return version;
    }

    void countEdit() {
        version++;
    }
}
