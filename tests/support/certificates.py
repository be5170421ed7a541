"""Keys and certificates for servers on loopback."""

import datetime
import ipaddress

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec


def write_identity(path, issuer=None):
    """A key with its certificate for 127.0.0.1; an authority if there is no `issuer`."""
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.datetime.now(datetime.UTC)
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, path.stem)])
    signer, signer_name = issuer or (key, name)
    day = datetime.timedelta(days=1)
    builder = x509.CertificateBuilder(
        signer_name, name, key.public_key(), x509.random_serial_number(), now - day, now + day
    )
    for extension, critical in [
        (x509.BasicConstraints(not issuer, None), True),
        (x509.KeyUsage(True, False, False, False, False, not issuer, False, False, False), True),
        (x509.SubjectAlternativeName([x509.IPAddress(ipaddress.ip_address("127.0.0.1"))]), False),
        (x509.SubjectKeyIdentifier.from_public_key(key.public_key()), False),
        (x509.AuthorityKeyIdentifier.from_issuer_public_key(signer.public_key()), False),
    ]:
        builder = builder.add_extension(extension, critical)
    pem = serialization.Encoding.PEM
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()) if issuer else b""
    path.write_bytes(private + builder.sign(signer, hashes.SHA256()).public_bytes(pem))
    return key, name
