package dev.waybill.delivery.tracking;

import dev.waybill.delivery.shipment.Shipment;
import dev.waybill.delivery.shipment.ShipmentPages;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.crypto.Cipher;
import javax.crypto.spec.SecretKeySpec;

/**
 * A token is the order's id, encrypted, and then the parcel's sequence. So nothing is stored for it, a parcel from before
 * there were tokens has one, and a restore that rebuilds the parcel leaves it the same. An invented token decrypts to 128
 * random bits, which are no order's id.
 */
public final class TrackingLinks implements ShipmentPages {
    /** An id is exactly one block, so there is nothing to chain or to pad. */
    private static final String ONE_BLOCK = "AES/ECB/NoPadding";

    private static final int BLOCK_BYTES = 16;

    /** Letters and digits alone, which a text message neither breaks nor bills as Unicode. */
    private static final int RADIX = 36;

    private static final int BLOCK_DIGITS = 25;
    private static final Pattern TOKEN = Pattern.compile("([0-9a-z]{" + BLOCK_DIGITS + "})([1-9][0-9]{0,5})");

    record Parcel(UUID orderId, int sequence) {}

    private final Cipher encrypting;
    private final Cipher decrypting;
    private final String root;
    private final boolean published;

    public TrackingLinks(byte[] key, String root, boolean published) {
        this.encrypting = cipher(Cipher.ENCRYPT_MODE, key);
        this.decrypting = cipher(Cipher.DECRYPT_MODE, key);
        this.root = root;
        this.published = published;
    }

    @Override
    public String urlOf(Shipment shipment) {
        return root + "/track/" + tokenOf(shipment);
    }

    @Override
    public boolean arePublished() {
        return published;
    }

    String tokenOf(Shipment shipment) {
        byte[] id = ByteBuffer.allocate(BLOCK_BYTES)
                .putLong(shipment.orderId().getMostSignificantBits())
                .putLong(shipment.orderId().getLeastSignificantBits())
                .array();
        String digits = new BigInteger(1, run(encrypting, id)).toString(RADIX);
        return "0".repeat(BLOCK_DIGITS - digits.length())
                + digits
                + shipment.consignment().sequence();
    }

    Optional<Parcel> parcelOf(String token) {
        Matcher parts = TOKEN.matcher(token);
        if (!parts.matches()) {
            return Optional.empty();
        }
        var number = new BigInteger(parts.group(1), RADIX);
        if (number.bitLength() > BLOCK_BYTES * Byte.SIZE) {
            return Optional.empty();
        }
        byte[] block = ByteBuffer.allocate(BLOCK_BYTES)
                .putLong(number.shiftRight(Long.SIZE).longValue())
                .putLong(number.longValue())
                .array();
        var id = ByteBuffer.wrap(run(decrypting, block));
        return Optional.of(new Parcel(new UUID(id.getLong(), id.getLong()), Integer.parseInt(parts.group(2))));
    }

    /** A cipher serves one thread at a time, and making one costs more than using it. */
    private synchronized byte[] run(Cipher cipher, byte[] block) {
        try {
            return cipher.doFinal(block);
        } catch (GeneralSecurityException alwaysWhole) {
            throw new IllegalStateException(alwaysWhole);
        }
    }

    private static Cipher cipher(int mode, byte[] key) {
        try {
            Cipher cipher = Cipher.getInstance(ONE_BLOCK);
            cipher.init(mode, new SecretKeySpec(key, "AES"));
            return cipher;
        } catch (GeneralSecurityException everyJdkHasIt) {
            throw new IllegalStateException(everyJdkHasIt);
        }
    }
}
