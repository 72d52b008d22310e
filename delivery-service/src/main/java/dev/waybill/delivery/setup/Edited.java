package dev.waybill.delivery.setup;

import dev.waybill.servicekit.web.EntityTags;
import jakarta.persistence.MappedSuperclass;
import org.jspecify.annotations.Nullable;

/** A record that people edit. Edits take turns, so its version needs no lock of its own. */
@MappedSuperclass
abstract class Edited {

    private long version;

    /** 0 until it is first stored. */
    long version() {
        return version;
    }

    /** Counts an edit, unless it was made from another version than this one. */
    void edit(@Nullable String ifMatch) {
        requireUnchanged(ifMatch);
        version++;
    }

    void requireUnchanged(@Nullable String ifMatch) {
        // Version 0 is a tag too: that of the settings, which hold until the first edit.
        EntityTags.requireUnchanged(ifMatch, version == 0 && "*".equals(ifMatch) ? null : version);
    }
}
