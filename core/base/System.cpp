#include "core/base/System.h"

#include <QByteArrayList>

namespace countersign::system {

bool isNetworkFileSystem(QByteArrayView type)
{
    static const QByteArrayList shared =
        QByteArray("nfs nfs4 cifs smb3 smbfs ncpfs afs 9p ceph glusterfs lustre gpfs beegfs davfs vboxsf "
                   "vmhgfs-fuse "
                   "sshfs gvfsd-fuse kio-fuse rclone s3fs gcsfuse curlftpfs smbnetfs ceph-fuse")
            .split(' ');
    return shared.contains(type.startsWith("fuse.") ? type.sliced(5) : type);
}

} // namespace countersign::system
