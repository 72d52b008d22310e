package dev.waybill.orders.imports.staging;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.io.UncheckedIOException;
import java.util.Enumeration;
import java.util.Optional;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** The bytes of files that have not been read yet. They are in the database, so that any instance can read them. */
@Repository
public class Uploads {

    private static final int PART_BYTES = 256 << 10;

    private final JdbcClient db;

    Uploads(JdbcClient db) {
        this.db = db;
    }

    public void add(UUID importId, InputStream file) {
        try {
            int part = 0;
            for (byte[] bytes = file.readNBytes(PART_BYTES); bytes.length > 0; bytes = file.readNBytes(PART_BYTES)) {
                db.sql("insert into import_uploads (import_id, part, bytes) values (?, ?, ?)")
                        .params(importId, part++, bytes)
                        .update();
            }
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    /** Holds one part at a time and no connection, so it needs no closing. It ends early if the upload is removed. */
    @SuppressWarnings("JdkObsolete") // The only lazy constructor of SequenceInputStream takes an Enumeration.
    public InputStream open(UUID importId) {
        return new SequenceInputStream(new Enumeration<InputStream>() {
            private int next;
            private Optional<byte[]> bytes = part(importId, 0);

            @Override
            public boolean hasMoreElements() {
                return bytes.isPresent();
            }

            @Override
            public InputStream nextElement() {
                var current = new ByteArrayInputStream(bytes.orElseThrow());
                bytes = part(importId, ++next);
                return current;
            }
        });
    }

    public void remove(UUID importId) {
        db.sql("delete from import_uploads where import_id = ?").param(importId).update();
    }

    private Optional<byte[]> part(UUID importId, int part) {
        return db.sql("select bytes from import_uploads where import_id = ? and part = ?")
                .params(importId, part)
                .query((row, number) -> row.getBytes("bytes"))
                .optional();
    }
}
